package dev.heddle.ir.decl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Declares an operation of the dialect that its package defines.
 *
 * <p>The class is abstract and extends {@code Operation}. Its members are its abstract accessors,
 * in order, those of base classes first: {@link Operand}, {@link Result} and {@link Attr} ones, and
 * those that return {@code Region}, {@code Block} (a successor) or a list of them. An abstract
 * {@code void setName(...)} beside an operand or attribute {@code name()} is implemented too.
 */
@Target(ElementType.TYPE)
public @interface Op {
  /** The name without the dialect's prefix. */
  String name();

  /**
   * The custom syntax, in the notation of MLIR's declarative assembly format, with accessor names
   * as variables. Without one, the op inherits its {@link Family}'s, implements {@code
   * CustomSyntax}, or has the generic form alone.
   */
  String format() default "";
}
