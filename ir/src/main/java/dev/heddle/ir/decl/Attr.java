package dev.heddle.ir.decl;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Declares an attribute. The accessor's type, which may be wrapped in {@code Optional}, says how it
 * is stored: an {@code Attribute} as it is; {@code long} as an i64; {@code long[]} as an {@code
 * array<i64>}; {@code String}, {@code AffineMap} or a {@code Type} in the matching attribute; a
 * {@code Keyword} enum as its ordinal; {@code boolean} as a unit attribute that is present or not,
 * or as an i1 if it has a default or is {@code Optional}.
 */
@Target(ElementType.METHOD)
public @interface Attr {
  /** The name in the IR, if it is not the accessor's. */
  String value() default "";

  /** The default: a literal, a constant of the accessor's type, or a qualified constant. */
  String orElse() default "";

  /** Whether the default is written into an operation that lacks the attribute. */
  boolean stored() default true;

  /**
   * The width of the integers behind a {@code long}, {@code long[]} or enum; 0 stands for index.
   */
  int bits() default 64;
}
