package dev.heddle.ir.decl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks the dialect class of a package. Class {@code X} extends the generated {@code XOps}, from
 * which it inherits {@code dialect()}, the table of operations, and a static builder for each: it
 * takes a {@code Builder}, the result types that cannot be inferred, and the other members in
 * order. A shorter overload leaves out what is optional.
 */
@Target(ElementType.TYPE)
public @interface DefinesDialect {
  /** The dialect's name. */
  String value();

  /** The {@code custom<...>} directives that its formats use from other packages. */
  Class<?>[] directives() default {};
}
