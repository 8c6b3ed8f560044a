package dev.heddle.runtime.io;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** C's {@code %g}: six significant digits, correctly rounded, without trailing zeros. */
final class GeneralFormat {
  private static final int DIGITS = 6;
  private static final int LEADING_UNIT = 100_000;
  private static final int LEAST_FIXED_EXPONENT = -4;

  /** Far above the error of scaling in doubles, which is about 1e-10. */
  private static final double TIE_MARGIN = 1e-6;

  private GeneralFormat() {}

  static void append(Text text, double value) {
    if (Double.doubleToRawLongBits(value) < 0) {
      text.appendByte('-');
    }
    if (Double.isNaN(value)) {
      text.appendBytes("nan");
    } else if (Double.isInfinite(value)) {
      text.appendBytes("inf");
    } else if (value == 0) {
      text.appendByte('0');
    } else {
      appendPositive(text, Math.abs(value));
    }
  }

  private static void appendPositive(Text text, double value) {
    // The logarithm can be off by one only next to a power of ten, to which the digits then round.
    int exponent = (int) Math.floor(Math.log10(value));
    int digits = roundScaled(value, DIGITS - 1 - exponent);
    if (digits == 10 * LEADING_UNIT) {
      digits = LEADING_UNIT;
      exponent++;
    }
    if (exponent < LEAST_FIXED_EXPONENT || exponent >= DIGITS) {
      appendDigits(text, digits, 1);
      text.appendByte('e').appendByte(exponent < 0 ? '-' : '+');
      if (Math.abs(exponent) < 10) {
        text.appendByte('0');
      }
      text.appendSigned(Math.abs(exponent));
    } else if (exponent < 0) {
      text.appendBytes("0.000".substring(0, 1 - exponent));
      appendDigits(text, digits, -1);
    } else {
      appendDigits(text, digits, exponent + 1);
    }
  }

  /** Returns {@code value * 10^power}, rounded half to even. */
  private static int roundScaled(double value, int power) {
    double scaled = value * Math.pow(10, power);
    double rounded = Math.rint(scaled);
    if (Math.abs(scaled - rounded) < 0.5 - TIE_MARGIN) {
      return (int) rounded;
    }
    BigDecimal exact = new BigDecimal(value).scaleByPowerOfTen(power);
    return exact.setScale(0, RoundingMode.HALF_EVEN).intValue();
  }

  /** Appends six digits with a point after {@code whole} of them, dropping zeros at the end. */
  private static void appendDigits(Text text, int digits, int whole) {
    int rest = digits;
    for (int place = 0; rest != 0 || place < whole; place++) {
      if (place == whole) {
        text.appendByte('.');
      }
      text.appendByte('0' + rest / LEADING_UNIT);
      rest = rest % LEADING_UNIT * 10;
    }
  }
}
