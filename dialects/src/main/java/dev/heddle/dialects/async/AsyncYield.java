package dev.heddle.dialects.async;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ReturnLike;
import java.util.List;

/** Ends a task, and makes its token and its values ready. */
@Op(name = "yield", format = "($values^ `:` type($values))? attr-dict")
public abstract class AsyncYield extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify() {
    require(parent() instanceof Execute, "must stand directly in an 'async.execute'");
  }
}
