package dev.heddle.dialects.scf;

import dev.heddle.ir.Block;
import dev.heddle.ir.GraphRegions;
import dev.heddle.ir.NoTerminator;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.UnregisteredOp;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.trait.Pure;

/** Ends the body of a forall, and holds the ops that write its shared outputs. */
@Op(name = "forall.in_parallel")
public abstract class InParallel extends Operation
    implements Pure, Terminator, GraphRegions, NoTerminator, CustomSyntax {
  public abstract Region body();

  @Override
  protected void verify() {
    require(parent() instanceof Forall, "must stand directly in an 'scf.forall'");
    require(body().hasOneBlock(), "needs a body of one block");
    for (Operation update : body().entry()) {
      // The ops that may stand here are all of dialects that pass through unregistered.
      require(update instanceof UnregisteredOp, "may hold only ops that update a shared output");
    }
  }

  @Override
  public void parse(Parser parser, OpState state) {
    Region body = parser.region();
    if (body.isEmpty()) {
      body.append(new Block());
    }
    parser.attrDict(state.region(body));
  }

  @Override
  public void print(Printer printer) {
    printer.text(' ').region(body(), false, false).attrDict(this);
  }
}
