package dev.heddle.passes.simd;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.Cast;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Substitutes for conversions of masks, unsigned integers and long integers. */
final class ConversionSubstitutes {
  private static final long LOW_HALF = 0xffffffffL;

  private ConversionSubstitutes() {}

  static @Nullable Substitute of(Cast cast) {
    if (cast.from() == IntegerType.I1) {
      boolean signed =
          cast instanceof Cast.ExtSI
              || cast instanceof Cast.SIToFP
              || cast instanceof Cast.IndexCast;
      return cast.to() == IntegerType.I1
          ? null
          : (b, in, type) -> fromMask(b, in.get(0), type, signed ? -1 : 1);
    }
    if (cast.to() == IntegerType.I1) {
      return cast instanceof Cast.FloatToInt ? null : (b, in, type) -> lowestBit(b, in.get(0));
    }
    if (cast instanceof Cast.FPToUI && SimdTarget.laneBits(cast.to()) < Integer.SIZE) {
      return (b, in, type) -> Arith.fptosi(b, type, in.get(0));
    }
    if (!(cast instanceof Cast.IntToFloat)) {
      return null;
    }
    if (cast.from() != IntegerType.I64) {
      return cast instanceof Cast.UIToFP ? (b, in, type) -> fromUnsigned(b, in.get(0), type) : null;
    }
    return cast.to() == FloatType.F64
        ? (b, in, type) -> fromLong(b, in.get(0), type, cast instanceof Cast.SIToFP)
        : null;
  }

  private static Value fromMask(Builder builder, Value mask, Type type, int set) {
    Value where =
        type.elementOrSelf() instanceof FloatType
            ? Arith.floating(builder, type, set)
            : Arith.integer(builder, type, set);
    return Arith.select(builder, mask, where, Arith.zero(builder, type));
  }

  private static Value lowestBit(Builder builder, Value value) {
    Value one = Arith.integer(builder, value.type(), 1);
    return Arith.cmpi(builder, CmpIPredicate.EQ, Arith.andi(builder, value, one), one);
  }

  /** Each half of an {@code i32} converts exactly, so only their sum rounds. */
  private static Value fromUnsigned(Builder builder, Value value, Type type) {
    Type ints = type.withElement(IntegerType.I32);
    if (value.type() != ints) {
      return Arith.sitofp(builder, type, Arith.extui(builder, ints, value));
    }
    Value high = Arith.shrui(builder, value, Arith.integer(builder, ints, Short.SIZE));
    Value low = Arith.andi(builder, value, Arith.integer(builder, ints, 0xffff));
    Value scaled =
        Arith.mulf(
            builder, Arith.sitofp(builder, type, high), Arith.floating(builder, type, 0x1p16));
    return Arith.addf(builder, scaled, Arith.sitofp(builder, type, low));
  }

  /**
   * Puts each half into the significand of a double whose last bit has that half's weight. Taking
   * the two leading ones off the upper double is exact, so only the final sum rounds.
   */
  private static Value fromLong(Builder builder, Value value, Type type, boolean signed) {
    Type longs = value.type();
    double upperBase = signed ? 0x1p84 + 0x1p63 : 0x1p84;
    Value high = Arith.shrui(builder, value, Arith.integer(builder, longs, Integer.SIZE));
    Value low = Arith.andi(builder, value, Arith.integer(builder, longs, LOW_HALF));
    Value upper =
        Arith.subf(
            builder,
            embed(builder, high, type, upperBase),
            Arith.floating(builder, type, upperBase + 0x1p52));
    return Arith.addf(builder, upper, embed(builder, low, type, 0x1p52));
  }

  private static Value embed(Builder builder, Value half, Type type, double base) {
    Value bits = Arith.integer(builder, half.type(), Double.doubleToRawLongBits(base));
    return Arith.bitcast(builder, type, Arith.xori(builder, half, bits));
  }
}
