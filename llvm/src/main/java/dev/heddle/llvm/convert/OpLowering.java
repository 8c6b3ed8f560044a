package dev.heddle.llvm.convert;

import dev.heddle.ir.Operation;

/** Rewrites the ops of one dialect. */
@FunctionalInterface
public interface OpLowering {
  /**
   * Replaces the op, or builds nothing and returns false. All its operands and results have types
   * that can be lowered. The new ops need not be of the llvm dialect, but must be closer to it.
   */
  boolean lower(Operation op, LlvmBuilder at);
}
