package dev.heddle.passes.loops.raise;

import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.scf.While;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.passes.loops.edit.HotPass;

/** Makes structured ops of plain branches, and {@code scf.for} loops of the loops that count. */
public final class RaiseLoops implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "raise-loops",
          "Turns loops of cf branches and counting scf.while loops into scf.for.",
          RaiseLoops::new);

  /** Bounds the depth of the nests that are made, and the time of the search. */
  private static final int MAX_BLOCKS = 100;

  @Override
  public boolean run(Operation root) {
    boolean changed = false;
    for (FuncOp function : HotPass.functionsIn(root)) {
      Region body = function.body();
      boolean structured =
          !body.hasOneBlock() && body.blocks().size() <= MAX_BLOCKS && Structuring.run(body);
      if (structured) {
        HotPass.tidy(function);
      }
      changed |= structured;
      for (While loop : function.collect(While.class)) {
        changed |= Counting.raise(loop);
      }
    }
    return changed;
  }
}
