package dev.heddle.passes.loops.scalar;

import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.If;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.pass.PassOption;
import dev.heddle.passes.loops.edit.HotPass;
import java.util.List;

/** Keeps in registers what a hot function would store and load again. */
public final class ReplaceScalars extends HotPass {
  private static final PassOption RECURRENCES =
      new PassOption(
          "recurrences",
          "true",
          "Also carry a stored value to the next iteration's load, after which a loop is"
              + " sequential.");

  public static final PassDefinition DEFINITION =
      new PassDefinition(
          "replace-scalars",
          "Replaces loads and stores in hot functions with values that are passed along.",
          List.of(RECURRENCES),
          options -> new ReplaceScalars(options.flag(RECURRENCES)));

  private final boolean recurrences;

  public ReplaceScalars(boolean recurrences) {
    this.recurrences = recurrences;
  }

  @Override
  protected boolean transform(FuncOp function) {
    boolean changed = false;
    for (If branch : function.collect(If.class)) {
      changed |= BranchStores.merge(branch);
    }
    changed |= Forwarding.run(function);
    boolean promoted = false;
    for (For loop : function.collect(For.class)) {
      promoted |= Promotion.run(loop);
    }
    if (promoted) {
      Forwarding.run(function);
    }
    if (recurrences) {
      for (For loop : function.collect(For.class)) {
        changed |= Recurrence.carry(loop);
      }
    }
    return changed || promoted;
  }
}
