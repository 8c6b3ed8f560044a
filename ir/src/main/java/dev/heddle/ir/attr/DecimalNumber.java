package dev.heddle.ir.attr;

import java.math.BigInteger;

/**
 * The magnitude {@code digits / 10^scale}. It stands in for {@link java.math.BigDecimal}, whose
 * static tables take longer to compute than a small file takes to print.
 */
record DecimalNumber(BigInteger digits, int scale) {
  static final DecimalNumber ZERO = new DecimalNumber(BigInteger.ZERO, 0);

  /** The number of digits. */
  int precision() {
    return digits.toString().length();
  }

  /** Drops the last digits. */
  DecimalNumber truncate(int count) {
    return new DecimalNumber(digits.divide(BigInteger.TEN.pow(count)), scale - count);
  }

  /** Drops the last digits, and rounds up from a half. */
  DecimalNumber round(int count) {
    BigInteger half = BigInteger.TEN.pow(count).shiftRight(1);
    return new DecimalNumber(digits.add(half), scale).truncate(count);
  }

  DecimalNumber withoutTrailingZeros() {
    String text = digits.toString();
    int zeros = 0;
    while (zeros < text.length() - 1 && text.charAt(text.length() - 1 - zeros) == '0') {
      zeros++;
    }
    return truncate(zeros);
  }

  /** Whether the distance to another number is less than a bound. */
  boolean isWithin(DecimalNumber bound, DecimalNumber other) {
    int common = Math.max(bound.scale, Math.max(scale, other.scale));
    return digitsAt(common).subtract(other.digitsAt(common)).abs().compareTo(bound.digitsAt(common))
        < 0;
  }

  double doubleValue() {
    return Double.parseDouble(digits + "E" + -scale);
  }

  /** The form {@code 0.00123}, of a number that has digits after the point. */
  String plain() {
    String text = digits.toString();
    String padded = "0".repeat(Math.max(0, scale + 1 - text.length())) + text;
    int point = padded.length() - scale;
    return padded.substring(0, point) + "." + padded.substring(point);
  }

  private BigInteger digitsAt(int finerScale) {
    return digits.multiply(BigInteger.TEN.pow(finerScale - scale));
  }
}
