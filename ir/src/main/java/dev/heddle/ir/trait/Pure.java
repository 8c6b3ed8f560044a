package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/** An operation that touches no memory: it can be dropped when unused, and merged with its like. */
public interface Pure extends OpInterface {
  /** Whether it may also run where the program would not have run it. A division may not. */
  default boolean isSpeculatable() {
    return true;
  }
}
