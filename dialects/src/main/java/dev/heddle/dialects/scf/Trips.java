package dev.heddle.dialects.scf;

import dev.heddle.dialects.arith.IntBinary;
import dev.heddle.dialects.arith.Overflow;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** How often a loop runs, as far as its bounds tell. */
enum Trips {
  NONE,
  ONE,
  SEVERAL,
  UNKNOWN;

  static Trips of(Value from, Value to, Value step, boolean unsigned) {
    return of(span(from, to, unsigned), number(step, unsigned));
  }

  static Trips of(MixedIndex from, MixedIndex to, MixedIndex step) {
    BigInteger span = from.equals(to) ? BigInteger.ZERO : difference(number(to), number(from));
    return of(span, number(step));
  }

  private static Trips of(@Nullable BigInteger span, @Nullable BigInteger step) {
    if (span != null && span.signum() <= 0) {
      return NONE;
    }
    if (span == null || step == null || step.signum() <= 0) {
      return UNKNOWN;
    }
    return span.compareTo(step) <= 0 ? ONE : SEVERAL;
  }

  /** Returns how far {@code to} lies beyond {@code from}, if that is known. */
  private static @Nullable BigInteger span(Value from, Value to, boolean unsigned) {
    if (from == to) {
      return BigInteger.ZERO;
    }
    if (to.definer() instanceof IntBinary.AddI sum
        && sum.lhs() == from
        && sum.overflow().has(unsigned ? Overflow.NUW : Overflow.NSW)) {
      return number(sum.rhs(), unsigned);
    }
    return difference(number(to, unsigned), number(from, unsigned));
  }

  private static @Nullable BigInteger difference(
      @Nullable BigInteger to, @Nullable BigInteger from) {
    return to == null || from == null ? null : to.subtract(from);
  }

  private static @Nullable BigInteger number(Value value, boolean unsigned) {
    if (!(value.constant() instanceof IntegerAttr constant)) {
      return null;
    }
    return unsigned ? constant.unsignedBigValue() : constant.bigValue();
  }

  private static @Nullable BigInteger number(MixedIndex index) {
    return index instanceof MixedIndex.Static(long value) ? BigInteger.valueOf(value) : null;
  }
}
