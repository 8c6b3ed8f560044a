package dev.heddle.dialects.affine;

import dev.heddle.ir.attr.Keyword;

/** Which of a map's results counts: a lower bound is the greatest, an upper bound the least. */
public enum Extreme implements Keyword {
  MIN,
  MAX;

  /** The extreme of at least one value. */
  long of(long[] values) {
    long extreme = values[0];
    for (long value : values) {
      extreme = this == MIN ? Math.min(extreme, value) : Math.max(extreme, value);
    }
    return extreme;
  }
}
