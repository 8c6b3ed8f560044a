package dev.heddle.passes.scf;

import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.dialects.scf.Reduce;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** Runs the iterations of a parallel loop in order. */
public final class SequentialLoops {
  private SequentialLoops() {}

  /** Replaces a parallel loop with a nest of {@code scf.for}, whose outermost loop it returns. */
  public static For replace(Parallel parallel) {
    Builder builder = Builder.before(parallel);
    List<For> nest = new ArrayList<>();
    List<Value> position = new ArrayList<>();
    List<Value> partial = parallel.inits();
    for (int i = 0; i < parallel.steps().size(); i++) {
      For loop =
          Scf.loop(
              builder,
              parallel.lowerBounds().get(i),
              parallel.upperBounds().get(i),
              parallel.steps().get(i),
              partial,
              (body, inductionVariable, carried) -> carried);
      if (i > 0) {
        nest.getLast().body().entry().terminator().setOperands(loop.results());
      }
      nest.add(loop);
      position.add(loop.inductionVariable());
      partial = loop.carried();
      builder = Builder.before(loop.body().entry().terminator());
    }
    Operation innermostYield = nest.getLast().body().entry().terminator();
    Reduce reduce = parallel.reduce();
    parallel.body().entry().inlineBefore(innermostYield, position);
    innermostYield.setOperands(reduce.inline(partial));
    parallel.replaceWith(nest.getFirst().results());
    return nest.getFirst();
  }
}
