package dev.heddle.dialects.arith;

import dev.heddle.ir.Value;
import dev.heddle.ir.trait.Pure;

/** An integer division or remainder. It faults if its divisor is zero. */
public interface Division extends Pure {
  /** The divisor. */
  Value rhs();

  /** A divisor of -1 may overflow, which traps in native code. */
  @Override
  default boolean isSpeculatable() {
    return Arith.intValue(rhs()) instanceof Long divisor && divisor != 0 && divisor != -1;
  }
}
