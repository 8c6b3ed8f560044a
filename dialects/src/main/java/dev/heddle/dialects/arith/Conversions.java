package dev.heddle.dialects.arith;

import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.Type;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Converts constants between integers and floats. A method returns null where it cannot. */
final class Conversions {
  private Conversions() {}

  static TypedAttr reinterpret(TypedAttr value, Type type) {
    BigInteger bits =
        value instanceof FloatAttr number
            ? number.bigBits()
            : ((IntegerAttr) value).unsignedBigValue();
    return type instanceof FloatType target
        ? FloatAttr.ofBits(target, bits)
        : IntegerAttr.of(type, bits);
  }

  /** As in MLIR, a constant that the type cannot hold exactly keeps its conversion. */
  static @Nullable FloatAttr exactly(FloatAttr value, FloatType type) {
    if (value.isWide() && FloatAttr.of(value.type(), value.value()) != value) {
      return null;
    }
    FloatAttr converted = FloatAttr.of(type, value.value());
    return Double.compare(converted.value(), value.value()) == 0 ? converted : null;
  }

  static @Nullable FloatAttr toFloat(BigInteger value, FloatType type) {
    int spare = value.abs().bitLength() - Double.PRECISION;
    if (spare <= 0 || type == FloatType.F64) {
      return FloatAttr.of(type, value.doubleValue());
    }
    if (type.width() > Long.SIZE) {
      return null;
    }
    // A last bit that says whether any were dropped makes the second rounding harmless.
    BigInteger kept = value.abs().shiftRight(spare);
    kept = value.getLowestSetBit() < spare ? kept.setBit(0) : kept;
    return FloatAttr.of(type, value.signum() * Math.scalb(kept.doubleValue(), spare));
  }

  static @Nullable IntegerAttr toInteger(FloatAttr value, Type type, boolean signed) {
    if (value.isWide() || !Double.isFinite(value.value())) {
      return null;
    }
    int shift = Math.max(0, Math.getExponent(value.value()) - Double.PRECISION);
    BigInteger whole =
        BigInteger.valueOf((long) Math.scalb(value.value(), -shift)).shiftLeft(shift);
    IntegerAttr result = IntegerAttr.of(type, whole);
    return whole.equals(signed ? result.bigValue() : result.unsignedBigValue()) ? result : null;
  }
}
