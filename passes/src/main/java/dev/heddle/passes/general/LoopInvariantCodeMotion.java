package dev.heddle.passes.general;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.LoopLike;

/** Moves in front of a loop what it computes the same each time, and may compute in vain. */
public final class LoopInvariantCodeMotion implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "loop-invariant-code-motion",
          "Moves ops that do not depend on a loop out of it.",
          LoopInvariantCodeMotion::new);

  @Override
  public boolean run(Operation root) {
    boolean changed = false;
    for (LoopLike loop : root.collect(LoopLike.class)) {
      changed |= loop != root && hoistOutOf(loop.op());
    }
    return changed;
  }

  private static boolean hoistOutOf(Operation loop) {
    boolean changed = false;
    for (Region region : loop.regions()) {
      for (Block block : region.blocks()) {
        for (Operation op : block) {
          if (!(op instanceof Terminator) && isHoistable(op, loop)) {
            op.moveBefore(loop);
            changed = true;
          }
        }
      }
    }
    return changed;
  }

  /** Whatever {@code op} can see is defined outside the loop, directly in it, or inside the op. */
  private static boolean isHoistable(Operation op, Operation loop) {
    if (!Effect.isSpeculatable(op)) {
      return false;
    }
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operand(i).block().parentOp() == loop) {
        return false;
      }
    }
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block : op.region(i).blocks()) {
        for (Operation inner : block) {
          if (!isHoistable(inner, loop)) {
            return false;
          }
        }
      }
    }
    return true;
  }
}
