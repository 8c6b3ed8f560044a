package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import java.util.List;

/** An op whose result in one thread depends on the other threads that run it at the same time. */
public abstract class LaneExchange extends Operation implements HasEffects, Canonicalizable {
  @Override
  public final List<Effect> effects() {
    return List.of(Effect.CONVERGENCE);
  }

  /** All lanes lose an unused exchange together, so none is left waiting for another. */
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return !hasUsedResults() && rewriter.erase(this);
  }

  final void requirePowerOfTwo(long number, String what) {
    if (number <= 0 || Long.bitCount(number) != 1) {
      throw error("needs its " + what + " to be a power of two, but it is " + number);
    }
  }

  /** Marks a reduction as uniform if it is at the top of a launch, where no thread can skip it. */
  final boolean markUniform(Rewriter rewriter) {
    if (attribute("uniform") != null || !(parent() instanceof Launch) || !block().isEntry()) {
      return false;
    }
    setAttribute("uniform", UnitAttr.UNIT);
    return rewriter.modified(this);
  }
}
