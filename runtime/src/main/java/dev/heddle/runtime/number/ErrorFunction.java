package dev.heddle.runtime.number;

/** The error function and its complement, from two series whose terms have closed forms. */
final class ErrorFunction {
  /** {@code 2 / sqrt(pi) - 1}, which keeps more bits than the factor itself. */
  private static final double SLOPE_EXCESS = 0.1283791670955126;

  private static final double INVERSE_PI = 0.3183098861837907;
  private static final double INVERSE_PI_TAIL = -1.9678676675182486e-17;

  /** From here on erf rounds to 1. */
  private static final double SATURATION = 6;

  /** From here on erfc rounds to 0. */
  private static final double UNDERFLOW = 28;

  /** The coefficients of x^3, x^5, ... in the Maclaurin series: 2/sqrt(pi) (-1)^n / (n! (2n+1)). */
  private static final double[] MACLAURIN = new double[18];

  /** The Gaussian at 1/2, 1, 3/2, ..., for as long as it matters. */
  private static final double[] GAUSSIAN = new double[13];

  static {
    double signedFactorial = 1;
    for (int n = 1; n <= MACLAURIN.length; n++) {
      signedFactorial *= -n;
      MACLAURIN[n - 1] = (1 + SLOPE_EXCESS) / (signedFactorial * (2 * n + 1));
    }
    for (int n = 1; n <= GAUSSIAN.length; n++) {
      GAUSSIAN[n - 1] = StrictMath.exp(-0.25 * n * n);
    }
  }

  private ErrorFunction() {}

  static double erf(double x) {
    double magnitude = Math.abs(x);
    if (magnitude < 1) {
      return Math.fma(x, relativeExcess(x), x);
    }
    return Double.isNaN(x) ? x : Math.copySign(magnitude >= SATURATION ? 1 : 1 - tail(magnitude), x);
  }

  static double erfc(double x) {
    if (x >= 0.5) {
      return x >= UNDERFLOW ? 0 : tail(x);
    }
    return x > -1 ? Math.fma(-x, relativeExcess(x), 1 - x) : 1 - erf(x);
  }

  /** Returns {@code erf(x) / x - 1}, for a magnitude below 1. */
  private static double relativeExcess(double x) {
    double square = x * x;
    double sum = 0;
    for (int i = MACLAURIN.length - 1; i >= 0; i--) {
      sum = Math.fma(sum, square, MACLAURIN[i]);
    }
    return Math.fma(sum, square, SLOPE_EXCESS);
  }

  /**
   * Returns erfc(x) for x of at least 1/2, as x exp(-x^2) / pi times the integral of exp(-t^2) /
   * (t^2 + x^2) over all t. The trapezoidal rule with step 1/2 errs by exp(-4 pi^2), less than 1e-17,
   * apart from a known term for the poles at t = ix and -ix, which counts while x is below 2 pi.
   */
  private static double tail(double x) {
    double sum = 0;
    for (int n = GAUSSIAN.length; n >= 1; n--) {
      sum += GAUSSIAN[n - 1] / Math.fma(x, x, 0.25 * n * n);
    }
    double integral = Math.fma(x, sum, 0.5 / x);
    // The exponential would magnify the rounding error of the square, so that is put back here.
    double square = x * x;
    double correction = INVERSE_PI_TAIL - INVERSE_PI * Math.fma(x, x, -square);
    double scaled = Math.fma(integral, INVERSE_PI, integral * correction);
    double poles = x < 2 * Math.PI ? -2 / StrictMath.expm1(4 * Math.PI * x) : 0;
    return Math.fma(scaled, StrictMath.exp(-square), poles);
  }
}
