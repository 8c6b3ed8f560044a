package dev.heddle.ir.attr;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The magnitude {@code significand * 2^exponent} of a finite float. */
record BinaryNumber(BigInteger significand, int exponent) {
  static BinaryNumber of(double value) {
    int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - (Double.PRECISION - 1);
    long significand = (long) Math.scalb(Math.abs(value), -exponent);
    return new BinaryNumber(BigInteger.valueOf(significand), exponent);
  }

  /** The same number in decimal, with the fewest digits after the point. */
  BigDecimal toDecimal() {
    if (significand.signum() == 0) {
      return BigDecimal.ZERO;
    }
    BigInteger odd = significand.shiftRight(significand.getLowestSetBit());
    int twos = exponent + significand.getLowestSetBit();
    return twos >= 0
        ? new BigDecimal(odd.shiftLeft(twos))
        : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-twos)), -twos);
  }
}
