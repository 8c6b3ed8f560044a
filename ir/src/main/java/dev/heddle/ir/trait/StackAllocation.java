package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Operation;

/** An operation whose memory lasts until its function returns. */
public interface StackAllocation extends OpInterface {
  /**
   * Arranges that memory of this kind is released as soon as {@code op} has run, whatever later
   * takes the place of {@code op}. It may move {@code op} into a region of one block.
   */
  void releaseAfter(Operation op);
}
