package dev.heddle.passes.loops.nest;

import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.scf.For;
import dev.heddle.ir.Operation;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.passes.loops.edit.HotPass;
import dev.heddle.passes.loops.edit.Nesting;
import java.util.ArrayList;
import java.util.List;

/** Reorders the loops of each band so that the innermost one runs along memory. */
public final class InterchangeLoops extends HotPass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "interchange-loops",
          "Reorders nested loops in hot functions for locality.",
          InterchangeLoops::new);

  @Override
  protected boolean transform(FuncOp function) {
    return interchangeIn(function);
  }

  private static boolean interchangeIn(Operation outer) {
    boolean changed = false;
    for (For loop : Nesting.loopsIn(outer)) {
      changed |= !Nesting.isInnermost(loop) && interchange(loop);
    }
    return changed;
  }

  private static boolean interchange(For root) {
    Band band = Band.from(root, new LinearForms());
    List<For> loops = band.loops();
    if (loops.size() < 2) {
      return interchangeIn(root);
    }
    boolean changed = interchangeIn(loops.getLast());
    if (changed) {
      band = Band.from(root, new LinearForms());
    }
    List<For> preferred = new LoopOrder(band.loops(), root, new LinearForms()).preferred();
    // Where the best order is ruled out, more and more of the outer loops stay in place.
    for (int fixed = 0; fixed < band.loops().size() - 1; fixed++) {
      List<For> order = new ArrayList<>(preferred);
      order.removeAll(band.loops().subList(0, fixed));
      order.addAll(0, band.loops().subList(0, fixed));
      if (order.equals(band.loops())) {
        break;
      }
      if (band.allows(order)) {
        band.permute(order);
        return true;
      }
    }
    return changed;
  }
}
