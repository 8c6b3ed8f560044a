package dev.heddle.dialects.arith;

import dev.heddle.ir.attr.Keyword;
import java.math.RoundingMode;

/** Which neighbour a conversion picks for a value that the narrower float cannot hold. */
public enum Rounding implements Keyword {
  TO_NEAREST_EVEN(RoundingMode.HALF_EVEN),
  DOWNWARD(RoundingMode.FLOOR),
  UPWARD(RoundingMode.CEILING),
  TOWARD_ZERO(RoundingMode.DOWN),
  TO_NEAREST_AWAY(RoundingMode.HALF_UP);

  private final RoundingMode mode;

  Rounding(RoundingMode mode) {
    this.mode = mode;
  }

  public RoundingMode mode() {
    return mode;
  }
}
