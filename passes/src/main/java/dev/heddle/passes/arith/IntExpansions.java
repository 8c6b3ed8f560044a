package dev.heddle.passes.arith;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;

/** Rounding divisions and the high halves of products, built from basic integer ops. */
final class IntExpansions {
  private IntExpansions() {}

  static Value floorDiv(Builder b, Value dividend, Value divisor) {
    if (Arith.intValue(divisor) instanceof Long known && known > 0 && Long.bitCount(known) == 1) {
      return Arith.shrsi(
          b, dividend, Arith.integer(b, dividend.type(), Long.numberOfTrailingZeros(known)));
    }
    return roundSigned(b, dividend, divisor, -1);
  }

  static Value ceilDiv(Builder b, Value dividend, Value divisor) {
    return roundSigned(b, dividend, divisor, 1);
  }

  static Value ceilDivUnsigned(Builder b, Value dividend, Value divisor) {
    Value quotient = Arith.divui(b, dividend, divisor);
    Value inexact = Arith.cmpi(b, CmpIPredicate.NE, Arith.muli(b, quotient, divisor), dividend);
    return stepIf(b, inexact, quotient, 1);
  }

  /** Moves the truncated quotient one step in a direction, if the exact one lies that way. */
  private static Value roundSigned(Builder b, Value dividend, Value divisor, int direction) {
    Value quotient = Arith.divsi(b, dividend, divisor);
    Value remainder = Arith.subi(b, dividend, Arith.muli(b, quotient, divisor));
    Value zero = Arith.zero(b, dividend.type());
    CmpIPredicate side = direction > 0 ? CmpIPredicate.SGT : CmpIPredicate.SLT;
    boolean positive = Arith.intValue(divisor) instanceof Long known && known > 0;
    Value excess =
        positive
            ? remainder
            : Arith.select(
                b,
                Arith.cmpi(b, CmpIPredicate.SLT, divisor, zero),
                Arith.subi(b, zero, remainder),
                remainder);
    return stepIf(b, Arith.cmpi(b, side, excess, zero), quotient, direction);
  }

  private static Value stepIf(Builder b, Value condition, Value value, int step) {
    return Arith.select(
        b, condition, Arith.addi(b, value, Arith.integer(b, value.type(), step)), value);
  }

  static Value highProduct(Builder b, Value lhs, Value rhs, boolean signed) {
    Type type = lhs.type();
    int width = IntegerAttr.widthOf(type.elementOrSelf());
    if (width <= Integer.SIZE) {
      Type wide = type.withElement(width <= Short.SIZE ? IntegerType.I32 : IntegerType.I64);
      Value product =
          signed
              ? Arith.muli(b, Arith.extsi(b, wide, lhs), Arith.extsi(b, wide, rhs))
              : Arith.muli(b, Arith.extui(b, wide, lhs), Arith.extui(b, wide, rhs));
      return Arith.trunci(b, type, Arith.shrui(b, product, Arith.integer(b, wide, width)));
    }
    Value high =
        width % 2 == 0
            ? unsignedByHalves(b, lhs, rhs, width)
            : unsignedOfOddWidth(b, lhs, rhs, width);
    if (!signed) {
      return high;
    }
    // Reading a negative factor as unsigned adds the other factor to the high half.
    Value signShift = Arith.integer(b, type, width - 1);
    Value surplus =
        Arith.addi(
            b,
            Arith.andi(b, Arith.shrsi(b, lhs, signShift), rhs),
            Arith.andi(b, Arith.shrsi(b, rhs, signShift), lhs));
    return Arith.subi(b, high, surplus);
  }

  /** With one more bit, doubling a factor leaves the high half as it was. */
  private static Value unsignedOfOddWidth(Builder b, Value lhs, Value rhs, int width) {
    Type even = lhs.type().withElement(IntegerType.of(width + 1));
    Value doubled = Arith.shli(b, Arith.extui(b, even, lhs), Arith.integer(b, even, 1));
    return Arith.trunci(
        b, lhs.type(), unsignedByHalves(b, doubled, Arith.extui(b, even, rhs), width + 1));
  }

  private static Value unsignedByHalves(Builder b, Value lhs, Value rhs, int width) {
    Value half = Arith.integer(b, lhs.type(), width / 2);
    Value mask = Arith.shrui(b, Arith.integer(b, lhs.type(), -1), half);
    Value leftLow = Arith.andi(b, lhs, mask);
    Value leftHigh = Arith.shrui(b, lhs, half);
    Value rightLow = Arith.andi(b, rhs, mask);
    Value rightHigh = Arith.shrui(b, rhs, half);
    Value first =
        Arith.addi(
            b,
            Arith.muli(b, leftHigh, rightLow),
            Arith.shrui(b, Arith.muli(b, leftLow, rightLow), half));
    Value second = Arith.addi(b, Arith.muli(b, leftLow, rightHigh), Arith.andi(b, first, mask));
    return Arith.addi(
        b,
        Arith.muli(b, leftHigh, rightHigh),
        Arith.addi(b, Arith.shrui(b, first, half), Arith.shrui(b, second, half)));
  }
}
