package dev.heddle.dialects.scf;

import dev.heddle.ir.GraphRegions;
import dev.heddle.ir.NoTerminator;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.UnregisteredOp;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.trait.RecursiveEffects;

/** Ends the body of a forall, and holds the ops that write its shared outputs. */
@Op(name = "forall.in_parallel", format = "$body attr-dict")
public abstract class InParallel extends Operation
    implements RecursiveEffects, Terminator, GraphRegions, NoTerminator {
  public abstract Region body();

  @Override
  protected void verify() {
    require(parent() instanceof Forall, "must stand directly in an 'scf.forall'");
    require(body().hasOneBlock(), "needs a body of one block");
    for (Operation update : body().entry()) {
      // The ops that may stand here are those of the tensor dialect, which only passes through.
      require(
          update instanceof UnregisteredOp && update.name().startsWith("tensor."),
          "may hold only ops that update a shared output");
    }
  }
}
