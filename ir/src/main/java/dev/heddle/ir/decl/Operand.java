package dev.heddle.ir.decl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Declares an operand: a {@code Value}, an {@code Optional<Value>} or a {@code List<Value>}. */
@Target(ElementType.METHOD)
public @interface Operand {
  /** A subclass of {@code Type}, or a {@code TypeConstraint} with a constructor of no arguments. */
  Class<?> value() default Object.class;

  /**
   * Ties the type to that of another member: {@code "lhs"} for the same type, or {@code
   * "rule(lhs)"}, where the rule is a static method from type to type, of the op or of {@link
   * TypeRules}. A rule must not throw, whatever type it is given.
   */
  String type() default "";
}
