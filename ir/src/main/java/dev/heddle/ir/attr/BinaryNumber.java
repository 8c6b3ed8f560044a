package dev.heddle.ir.attr;

import java.math.BigInteger;

/** The magnitude {@code significand * 2^exponent} of a finite float. */
record BinaryNumber(BigInteger significand, int exponent) {
  static BinaryNumber of(double value) {
    int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - (Double.PRECISION - 1);
    long significand = (long) Math.scalb(Math.abs(value), -exponent);
    return new BinaryNumber(BigInteger.valueOf(significand), exponent);
  }

  /** The same number in decimal, with the fewest digits after the point. */
  DecimalNumber toDecimal() {
    if (significand.signum() == 0) {
      return DecimalNumber.ZERO;
    }
    BigInteger odd = significand.shiftRight(significand.getLowestSetBit());
    int twos = exponent + significand.getLowestSetBit();
    return twos >= 0
        ? new DecimalNumber(odd.shiftLeft(twos), 0)
        : new DecimalNumber(odd.multiply(BigInteger.valueOf(5).pow(-twos)), -twos);
  }
}
