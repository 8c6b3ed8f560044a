package dev.heddle.runtime.number;

/** The power function with the special cases of C, as a formula without branches. */
public final class Power {
  private Power() {}

  public static Term pow(Term base, Term exponent) {
    // The limit is even, and beyond it every base but 1 and -1 gives zero or infinity.
    double limit = Math.scalb(1.0, 2 * base.format().precision());
    Term bounded = exponent.clamp(-limit, limit);
    Term result = withSign(ofMagnitude(base.abs(), bounded), base, bounded.abs());

    Term one = base.constant(1);
    result = exponent.equalTo(exponent).select(base.equalTo(base).select(result, base), exponent);
    return base.equalTo(1).select(one, exponent.equalTo(0).select(one, result));
  }

  private static Term ofMagnitude(Term base, Term exponent) {
    Pair log = Logarithm.extended(base).times(exponent);
    Term head = Exponential.inRange(log.head());
    return Exponential.scaled(head, head.equalTo(log.head()).select(log.tail(), base.constant(0)))
        .rounded();
  }

  /** A negative base gives its sign to odd powers, and has no fractional ones if it is finite. */
  private static Term withSign(Term magnitude, Term base, Term exponent) {
    Term whole = isWhole(exponent.times(0.5)).select(magnitude, magnitude.timesSignOf(base));
    Term negative =
        base.greater(Double.NEGATIVE_INFINITY).select(base.constant(Logarithm.INVALID), magnitude);
    return isWhole(exponent).select(whole, base.less(0).select(negative, magnitude));
  }

  private static Term.Condition isWhole(Term magnitude) {
    double unit = Math.scalb(1.0, magnitude.format().fractionBits());
    Term bounded = magnitude.atMost(unit);
    return bounded.plus(unit).minus(unit).equalTo(bounded);
  }
}
