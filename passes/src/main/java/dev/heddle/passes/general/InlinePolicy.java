package dev.heddle.passes.general;

import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.trait.InlinableCall;

/** Chooses among the calls that can be inlined. Callees are dealt with before their callers. */
@FunctionalInterface
public interface InlinePolicy {
  /**
   * A call on offer. Sizes count operations at any depth.
   *
   * @param isLastUse whether the callee disappears if this call is inlined
   * @param isOptIn whether it involves a dialect that is inlined only on request
   */
  record Site(
      InlinableCall call,
      FunctionLike callee,
      int callerSize,
      int calleeSize,
      boolean isLastUse,
      boolean isOptIn) {}

  boolean accepts(Site site);
}
