package dev.heddle.llvm.export;

import dev.heddle.ir.Operation;

/** Says that LLVM IR cannot express something. Whoever knows the op turns it into a diagnostic. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The reason continues a sentence that starts with the op's name. */
  Refusal(String reason) {
    super(reason, null, false, false);
  }

  static void unless(boolean condition, String reason) {
    if (!condition) {
      throw new Refusal(reason);
    }
  }

  /** Does some work on an op, at whose line a refusal is reported. */
  static void blame(Operation op, Runnable work) {
    try {
      work.run();
    } catch (Refusal refusal) {
      throw op.error(String.valueOf(refusal.getMessage()));
    }
  }
}
