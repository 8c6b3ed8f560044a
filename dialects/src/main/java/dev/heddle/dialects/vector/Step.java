package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;

/** Returns the vector of the indices 0, 1, 2 and so on. */
@Op(name = "step", format = "attr-dict `:` type($result)")
public abstract class Step extends Operation implements Pure {
  @Result(VectorConstraints.Row.class)
  public abstract Value result();

  @Override
  protected void verify() {
    require(result().type().elementOrSelf() == IndexType.INDEX, "needs a vector of indices");
  }
}
