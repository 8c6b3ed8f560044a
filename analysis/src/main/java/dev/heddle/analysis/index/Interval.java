package dev.heddle.analysis.index;

/** The signed integers from {@code min} to {@code max}, both included. */
public record Interval(long min, long max) {
  public static final Interval ALL = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
  public static final Interval INT = ofWidth(Integer.SIZE);

  public static Interval of(long value) {
    return new Interval(value, value);
  }

  public static Interval atLeast(long min) {
    return new Interval(min, Long.MAX_VALUE);
  }

  public static Interval atMost(long max) {
    return new Interval(Long.MIN_VALUE, max);
  }

  /** The values of a signed integer of 1 to 64 bits. */
  public static Interval ofWidth(int bits) {
    long min = -1L << (bits - 1);
    return new Interval(min, ~min);
  }

  public boolean isEmpty() {
    return min > max;
  }

  public boolean isPoint() {
    return min == max;
  }

  public boolean contains(Interval other) {
    return min <= other.min && other.max <= max;
  }

  public Interval union(Interval other) {
    return new Interval(Math.min(min, other.min), Math.max(max, other.max));
  }

  public Interval intersection(Interval other) {
    long from = Math.max(min, other.min);
    long to = Math.min(max, other.max);
    return new Interval(from, to);
  }

  /** All sums; {@link #ALL} if one overflows. */
  public Interval plus(Interval other) {
    return overflowsSum(min, other.min) || overflowsSum(max, other.max)
        ? ALL
        : new Interval(min + other.min, max + other.max);
  }

  /** All products; {@link #ALL} if one overflows. */
  public Interval times(Interval other) {
    return times(other.min).union(times(other.max));
  }

  public Interval times(long factor) {
    if (overflowsProduct(min, factor) || overflowsProduct(max, factor)) {
      return ALL;
    }
    return of(min * factor).union(of(max * factor));
  }

  private static boolean overflowsSum(long a, long b) {
    return ((a ^ (a + b)) & (b ^ (a + b))) < 0;
  }

  private static boolean overflowsProduct(long a, long b) {
    return Math.multiplyHigh(a, b) != (a * b) >> 63;
  }
}
