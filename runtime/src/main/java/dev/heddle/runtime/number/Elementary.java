package dev.heddle.runtime.number;

/**
 * The transcendental functions of the math dialect, with C's special cases.
 *
 * <p>Results are the same on every machine and in every JIT tier. A double is within about two units
 * in the last place; a float is the double result, rounded. {@code math.sincos} is {@link #sin} and
 * {@link #cos}.
 */
public final class Elementary {
  private static final double LN_2 = 0.6931471805599453;
  private static final double LOG2_E = 1.4426950408889634;

  // What rounding to a double took from the two constants above.
  private static final double LN_2_TAIL = 2.3190468138462996e-17;
  private static final double LOG2_E_TAIL = 2.0355273740931033e-17;

  /** Above this, adding 1 to the square changes nothing. */
  private static final double HUGE = 0x1p28;

  private static final double BEYOND_EXPONENTS = 2000;

  private Elementary() {}

  public static double sin(double x) {
    return StrictMath.sin(x);
  }

  public static float sin(float x) {
    return (float) sin((double) x);
  }

  public static double cos(double x) {
    return StrictMath.cos(x);
  }

  public static float cos(float x) {
    return (float) cos((double) x);
  }

  public static double tan(double x) {
    return StrictMath.tan(x);
  }

  public static float tan(float x) {
    return (float) tan((double) x);
  }

  public static double asin(double x) {
    return StrictMath.asin(x);
  }

  public static float asin(float x) {
    return (float) asin((double) x);
  }

  public static double acos(double x) {
    return StrictMath.acos(x);
  }

  public static float acos(float x) {
    return (float) acos((double) x);
  }

  public static double atan(double x) {
    return StrictMath.atan(x);
  }

  public static float atan(float x) {
    return (float) atan((double) x);
  }

  public static double sinh(double x) {
    return StrictMath.sinh(x);
  }

  public static float sinh(float x) {
    return (float) sinh((double) x);
  }

  public static double cosh(double x) {
    return StrictMath.cosh(x);
  }

  public static float cosh(float x) {
    return (float) cosh((double) x);
  }

  public static double tanh(double x) {
    return StrictMath.tanh(x);
  }

  public static float tanh(float x) {
    return (float) tanh((double) x);
  }

  public static double exp(double x) {
    return StrictMath.exp(x);
  }

  public static float exp(float x) {
    return (float) exp((double) x);
  }

  public static double expm1(double x) {
    return StrictMath.expm1(x);
  }

  public static float expm1(float x) {
    return (float) expm1((double) x);
  }

  public static double log(double x) {
    return StrictMath.log(x);
  }

  public static float log(float x) {
    return (float) log((double) x);
  }

  public static double log10(double x) {
    return StrictMath.log10(x);
  }

  public static float log10(float x) {
    return (float) log10((double) x);
  }

  public static double log1p(double x) {
    return StrictMath.log1p(x);
  }

  public static float log1p(float x) {
    return (float) log1p((double) x);
  }

  public static double cbrt(double x) {
    return StrictMath.cbrt(x);
  }

  public static float cbrt(float x) {
    return (float) cbrt((double) x);
  }

  public static double asinh(double x) {
    double magnitude = Math.abs(x);
    if (magnitude > HUGE) {
      return Math.copySign(log(magnitude) + LN_2, x);
    }
    double square = x * x;
    return Math.copySign(log1p(magnitude + square / (1 + Math.sqrt(1 + square))), x);
  }

  public static float asinh(float x) {
    return (float) asinh((double) x);
  }

  public static double acosh(double x) {
    if (x > HUGE) {
      return log(x) + LN_2;
    }
    double excess = x - 1;
    return x < 1 ? Double.NaN : log1p(excess + Math.sqrt(Math.fma(excess, excess, 2 * excess)));
  }

  public static float acosh(float x) {
    return (float) acosh((double) x);
  }

  public static double atanh(double x) {
    double magnitude = Math.abs(x);
    return Math.copySign(0.5 * log1p(2 * magnitude / (1 - magnitude)), x);
  }

  public static float atanh(float x) {
    return (float) atanh((double) x);
  }

  public static double exp2(double x) {
    double bounded = Math.clamp(x, -BEYOND_EXPONENTS, BEYOND_EXPONENTS);
    double whole = Math.rint(bounded);
    double fraction = bounded - whole;
    double head = fraction * LN_2;
    double tail = Math.fma(fraction, LN_2, -head) + fraction * LN_2_TAIL;
    double power = exp(head);
    return Math.scalb(Math.fma(power, tail, power), (int) whole);
  }

  public static float exp2(float x) {
    return (float) exp2((double) x);
  }

  public static double log2(double x) {
    if (!(x > 0 && x < Double.POSITIVE_INFINITY)) {
      return log(x);
    }
    if (x < Double.MIN_NORMAL) {
      return log2(x * 0x1p64) - 64;
    }
    // A significand around 1, rather than from 1 to 2, keeps the final sum from cancelling.
    int exponent = Math.getExponent(x * Math.sqrt(2));
    double natural = log(Math.scalb(x, -exponent));
    return exponent + Math.fma(natural, LOG2_E, natural * LOG2_E_TAIL);
  }

  public static float log2(float x) {
    return (float) log2((double) x);
  }

  public static double erf(double x) {
    return ErrorFunction.erf(x);
  }

  public static float erf(float x) {
    return (float) erf((double) x);
  }

  public static double erfc(double x) {
    return ErrorFunction.erfc(x);
  }

  public static float erfc(float x) {
    return (float) erfc((double) x);
  }

  public static double atan2(double y, double x) {
    return StrictMath.atan2(y, x);
  }

  public static float atan2(float y, float x) {
    return (float) atan2((double) y, (double) x);
  }

  /** {@code math.powf}. Unlike Java's, it is 1 for a base of 1, and for -1 to an infinite power. */
  public static double pow(double base, double exponent) {
    return base == 1 || (base == -1 && Double.isInfinite(exponent))
        ? 1
        : StrictMath.pow(base, exponent);
  }

  public static float pow(float base, float exponent) {
    return (float) pow((double) base, (double) exponent);
  }
}
