package dev.heddle.passes.loops.nest;

import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.core.Mark;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.scf.For;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.passes.loops.edit.HotPass;
import dev.heddle.passes.loops.edit.LoopEdits;
import dev.heddle.passes.loops.edit.Nesting;

/**
 * Takes off both ends of a loop the iterations in which a test of the counter or a clamped
 * subscript treats the edge of an array. The {@link Interior} that remains needs neither.
 */
public final class PeelBoundaries extends HotPass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "peel-boundaries",
          "Splits off the iterations that treat the edges of arrays in hot functions.",
          PeelBoundaries::new);

  private static final long MIN_TRIPS = 64;

  /** Keeps the function within a method that the JIT compiles. */
  private static final int MAX_OPS = 600;

  @Override
  protected boolean transform(FuncOp function) {
    return !Mark.BRIEF.isOn(function) && peelIn(function, function);
  }

  private static boolean peelIn(Operation outer, FuncOp function) {
    boolean changed = false;
    for (For loop : Nesting.loopsIn(outer)) {
      LinearForms forms = new LinearForms();
      if (Nesting.step(loop) == 1
          && forms.trips(loop).max() >= MIN_TRIPS
          && Interior.of(loop, forms) instanceof Interior interior
          && Nesting.size(function) + 2 * Nesting.size(loop) <= MAX_OPS) {
        peel(loop, interior);
        changed = true;
      }
      changed |= peelIn(loop, function);
    }
    return changed;
  }

  private static void peel(For loop, Interior interior) {
    Builder builder = Builder.before(loop).folding();
    Value from = interior.buildStart(builder);
    Value to = interior.buildEnd(builder, from);
    For first = (For) builder.copy(loop, new Mapping());
    For last = (For) Builder.after(loop).copy(loop, new Mapping());
    for (int i = 0; i < loop.resultCount(); i++) {
      loop.result(i).replaceUsesWith(last.result(i));
    }
    first.setUpperBound(from);
    LoopEdits.resume(loop, from, first.results());
    loop.setUpperBound(to);
    LoopEdits.resume(last, to, loop.results());
    interior.simplify();
    Mark.BRIEF.putOn(first);
    // Where the test may be no edge after all, vectors are worth their code in a single loop.
    if (interior.endsNearLimit() || !Nesting.isInnermost(loop)) {
      Mark.BRIEF.putOn(last);
    }
  }
}
