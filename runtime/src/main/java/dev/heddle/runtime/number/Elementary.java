package dev.heddle.runtime.number;

/**
 * The transcendental functions of the math dialect, with C's special cases.
 *
 * <p>Results are the same on every machine and in every JIT tier. The functions that are formulas
 * over {@link Term} are computed here for folds; compiled code gets the same bits much faster from
 * the expanded formula. Of the others, a float is the double result, rounded.
 */
public final class Elementary {
  /** Above this, adding 1 to the square changes nothing. */
  private static final double HUGE = 0x1p28;

  private Elementary() {}

  public static double sin(double x) {
    return Trigonometry.sin(x);
  }

  public static float sin(float x) {
    return (float) sin((double) x);
  }

  public static double cos(double x) {
    return Trigonometry.cos(x);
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

  public static double cbrt(double x) {
    return StrictMath.cbrt(x);
  }

  public static float cbrt(float x) {
    return (float) cbrt((double) x);
  }

  public static double asinh(double x) {
    double magnitude = Math.abs(x);
    if (magnitude > HUGE) {
      return Math.copySign(StrictMath.log(magnitude) + Exponential.LN_2, x);
    }
    double square = x * x;
    return Math.copySign(StrictMath.log1p(magnitude + square / (1 + Math.sqrt(1 + square))), x);
  }

  public static float asinh(float x) {
    return (float) asinh((double) x);
  }

  public static double acosh(double x) {
    if (x > HUGE) {
      return StrictMath.log(x) + Exponential.LN_2;
    }
    double excess = x - 1;
    return x < 1
        ? Double.NaN
        : StrictMath.log1p(excess + Math.sqrt(Math.fma(excess, excess, 2 * excess)));
  }

  public static float acosh(float x) {
    return (float) acosh((double) x);
  }

  public static double atanh(double x) {
    double magnitude = Math.abs(x);
    return Math.copySign(0.5 * StrictMath.log1p(2 * magnitude / (1 - magnitude)), x);
  }

  public static float atanh(float x) {
    return (float) atanh((double) x);
  }

  public static double atan2(double y, double x) {
    return StrictMath.atan2(y, x);
  }

  public static float atan2(float y, float x) {
    return (float) atan2((double) y, (double) x);
  }

  public static double exp(double x) {
    return KnownTerm.valueOf(Exponential.exp(KnownTerm.of(x)));
  }

  public static float exp(float x) {
    return (float) KnownTerm.valueOf(Exponential.exp(KnownTerm.of(x)));
  }

  public static double exp2(double x) {
    return KnownTerm.valueOf(Exponential.exp2(KnownTerm.of(x)));
  }

  public static float exp2(float x) {
    return (float) KnownTerm.valueOf(Exponential.exp2(KnownTerm.of(x)));
  }

  public static double expm1(double x) {
    return KnownTerm.valueOf(Exponential.expm1(KnownTerm.of(x)));
  }

  public static float expm1(float x) {
    return (float) KnownTerm.valueOf(Exponential.expm1(KnownTerm.of(x)));
  }

  public static double tanh(double x) {
    return KnownTerm.valueOf(Exponential.tanh(KnownTerm.of(x)));
  }

  public static float tanh(float x) {
    return (float) KnownTerm.valueOf(Exponential.tanh(KnownTerm.of(x)));
  }

  public static double log(double x) {
    return KnownTerm.valueOf(Logarithm.log(KnownTerm.of(x)));
  }

  public static float log(float x) {
    return (float) KnownTerm.valueOf(Logarithm.log(KnownTerm.of(x)));
  }

  public static double log2(double x) {
    return KnownTerm.valueOf(Logarithm.log2(KnownTerm.of(x)));
  }

  public static float log2(float x) {
    return (float) KnownTerm.valueOf(Logarithm.log2(KnownTerm.of(x)));
  }

  public static double log10(double x) {
    return KnownTerm.valueOf(Logarithm.log10(KnownTerm.of(x)));
  }

  public static float log10(float x) {
    return (float) KnownTerm.valueOf(Logarithm.log10(KnownTerm.of(x)));
  }

  public static double log1p(double x) {
    return KnownTerm.valueOf(Logarithm.log1p(KnownTerm.of(x)));
  }

  public static float log1p(float x) {
    return (float) KnownTerm.valueOf(Logarithm.log1p(KnownTerm.of(x)));
  }

  public static double erf(double x) {
    return KnownTerm.valueOf(ErrorFunction.erf(KnownTerm.of(x)));
  }

  public static float erf(float x) {
    return (float) KnownTerm.valueOf(ErrorFunction.erf(KnownTerm.of(x)));
  }

  public static double erfc(double x) {
    return KnownTerm.valueOf(ErrorFunction.erfc(KnownTerm.of(x)));
  }

  public static float erfc(float x) {
    return (float) KnownTerm.valueOf(ErrorFunction.erfc(KnownTerm.of(x)));
  }

  public static double pow(double base, double exponent) {
    return KnownTerm.valueOf(Power.pow(KnownTerm.of(base), KnownTerm.of(exponent)));
  }

  public static float pow(float base, float exponent) {
    return (float) KnownTerm.valueOf(Power.pow(KnownTerm.of(base), KnownTerm.of(exponent)));
  }
}
