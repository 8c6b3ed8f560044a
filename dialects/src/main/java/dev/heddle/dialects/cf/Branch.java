package dev.heddle.dialects.cf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.trait.Pure;
import java.util.List;

/** Continues at another block. */
@Op(name = "br", format = "$dest (`(` $arguments^ `:` type($arguments) `)`)? attr-dict")
public abstract class Branch extends Operation implements Pure, BranchLike {
  @Operand
  public abstract List<Value> arguments();

  public abstract Block dest();

  @Override
  public List<Value> successorOperands(int successor) {
    return arguments();
  }

  @Override
  public void setSuccessorOperands(int successor, List<Value> values) {
    setOperands(values);
  }

  @Override
  protected void verify() {
    verifySuccessors();
  }
}
