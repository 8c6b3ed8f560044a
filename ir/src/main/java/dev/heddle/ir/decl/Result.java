package dev.heddle.ir.decl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Declares a result: a {@code Value}, an {@code Optional<Value>} or a {@code List<Value>}. */
@Target(ElementType.METHOD)
public @interface Result {
  /** As {@link Operand#value}. */
  Class<?> value() default Object.class;

  /** As {@link Operand#type}. */
  String type() default "";
}
