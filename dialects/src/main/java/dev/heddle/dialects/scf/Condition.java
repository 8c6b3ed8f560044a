package dev.heddle.dialects.scf;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import java.util.List;

/**
 * Forwards values to the second region of a while loop if a condition holds, and else out of it.
 */
@Op(name = "condition", format = "`(` $condition `)` attr-dict ($forwarded^ `:` type($forwarded))?")
public abstract class Condition extends Operation implements Pure, Terminator {
  @Operand(Constraints.Bool.class)
  public abstract Value condition();

  @Operand
  public abstract List<Value> forwarded();

  public abstract void setForwarded(List<Value> values);

  @Override
  protected void verify() {
    require(parent() instanceof While, "must stand directly in an 'scf.while'");
  }
}
