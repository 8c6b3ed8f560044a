package dev.heddle.runtime.number;

/**
 * The sine and cosine. Huge arguments need a long table of the bits of pi, so the JDK gets them.
 */
final class Trigonometry {
  private static final double HUGE = 0x1p30;
  private static final double HALF_PI = Math.PI / 2;
  private static final double HALF_PI_MIDDLE = 6.123233995736766e-17;
  private static final double HALF_PI_TAIL = -1.4973849048591698e-33;

  private Trigonometry() {}

  static double sin(double x) {
    if (x == 0) {
      return x;
    }
    return Math.abs(x) < HUGE ? advancedSine(x, 0) : StrictMath.sin(x);
  }

  static double cos(double x) {
    return Math.abs(x) < HUGE ? advancedSine(x, 1) : StrictMath.cos(x);
  }

  /** Returns the sine of {@code x} plus a number of right angles. */
  private static double advancedSine(double x, int rightAngles) {
    double n = Math.rint(x * (2 / Math.PI));
    double rough = Math.fma(-n, HALF_PI, x);
    double middle = n * HALF_PI_MIDDLE;
    double head = rough - middle;
    double taken = rough - head;
    double lost = (rough - (head + taken)) + (taken - middle);
    double tail = lost - Math.fma(n, HALF_PI_TAIL, Math.fma(n, HALF_PI_MIDDLE, -middle));
    int quadrant = (int) n + rightAngles;
    double result = (quadrant & 1) == 0 ? sineNearZero(head, tail) : cosineNearZero(head, tail);
    return (quadrant & 2) == 0 ? result : -result;
  }

  // The coefficients are those of Chebyshev interpolants, for arguments up to pi / 4.

  private static double sineNearZero(double x, double tail) {
    double square = x * x;
    double sum = Math.fma(square, -7.586685070091267e-13, 1.605853141458901e-10);
    sum = Math.fma(square, sum, -2.5052106231157904e-08);
    sum = Math.fma(square, sum, 2.7557319219335453e-06);
    sum = Math.fma(square, sum, -0.0001984126984126506);
    sum = Math.fma(square, sum, 0.008333333333333331);
    sum = Math.fma(square, sum, -0.16666666666666666);
    return x + Math.fma(square, Math.fma(x, sum, -0.5 * tail), tail);
  }

  private static double cosineNearZero(double x, double tail) {
    double square = x * x;
    double sum = Math.fma(square, -1.1382614868556325e-11, 2.0876146024689747e-09);
    sum = Math.fma(square, sum, -2.7557317270560326e-07);
    sum = Math.fma(square, sum, 2.4801587298763433e-05);
    sum = Math.fma(square, sum, -0.0013888888888887395);
    sum = Math.fma(square, sum, 0.041666666666666664);
    double head = Math.fma(-0.5 * x, x, 1);
    double lost = Math.fma(-0.5 * x, x, 1 - head);
    return head + Math.fma(square * square, sum, Math.fma(-x, tail, lost));
  }
}
