package dev.heddle.dialects.scf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Value;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The canonicalizations of {@link For}. */
final class ForPatterns {
  /** The bounds and the step. */
  private static final int CONTROL_OPERANDS = 3;

  private ForPatterns() {}

  static boolean apply(For loop, Rewriter rewriter) {
    return removeTrivialLoop(loop, rewriter)
        || PassedValues.bypass(loop, rewriter)
        || dropUnusedCarried(loop, rewriter);
  }

  /**
   * Removes a loop that runs at most once, or that is known to run and only yields outer values.
   */
  private static boolean removeTrivialLoop(For loop, Rewriter rewriter) {
    return switch (Trips.of(loop.lowerBound(), loop.upperBound(), loop.step(), loop.unsigned())) {
      case NONE -> rewriter.replace(loop, List.copyOf(loop.inits()));
      case ONE -> {
        List<Value> arguments = new ArrayList<>(loop.inits());
        arguments.addFirst(loop.lowerBound());
        yield rewriter.replaceWithBody(loop, loop.body().entry(), arguments);
      }
      case SEVERAL ->
          yieldsOnlyOuterValues(loop) && rewriter.replace(loop, List.copyOf(loop.yielded()));
      case UNKNOWN -> false;
    };
  }

  private static boolean yieldsOnlyOuterValues(For loop) {
    Block body = loop.body().entry();
    boolean outer = body.first() == body.last();
    for (Value yielded : loop.yielded()) {
      outer &= yielded.block() != body;
    }
    return outer;
  }

  /** Stops carrying the values that neither the body nor anything after the loop uses. */
  private static boolean dropUnusedCarried(For loop, Rewriter rewriter) {
    BitSet keep = Rebuilding.used(loop.results());
    keep.or(Rebuilding.used(loop.carried()));
    if (keep.cardinality() == loop.resultCount()) {
      return false;
    }
    Block body = loop.body().entry();
    Rebuilding.retainOperands(body.terminator(), 0, keep, rewriter);
    Rebuilding.retainArguments(body, 1, keep);
    return Rebuilding.retainResults(
        loop, Rebuilding.select(loop.operands(), CONTROL_OPERANDS, keep), keep, rewriter);
  }
}
