package dev.heddle.dialects.arith;

import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Treats scalar constants and constants of vectors or tensors alike. */
public final class Lanes {
  private Lanes() {}

  /** Returns the constant of a type that has {@code scalar} in every lane. */
  public static TypedAttr splat(Type type, TypedAttr scalar) {
    return type instanceof ShapedType shaped ? DenseElementsAttr.splat(shaped, scalar) : scalar;
  }

  /** Returns the integer or float that a constant has in every lane, if there is one. */
  public static @Nullable TypedAttr common(@Nullable Attribute constant) {
    if (constant instanceof DenseElementsAttr dense) {
      return dense.isSplat() && dense.type().elementType().isIntOrIndexOrFloat()
          ? dense.get(0)
          : null;
    }
    return constant instanceof IntegerAttr || constant instanceof FloatAttr
        ? (TypedAttr) constant
        : null;
  }
}
