package dev.heddle.dialects.async;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ReturnLike;
import dev.heddle.ir.type.Type;
import java.util.List;

/** Ends an async function, and makes its token and its values ready. */
@Op(name = "return", format = "attr-dict ($values^ `:` type($values))?")
public abstract class AsyncReturn extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify() {
    if (!(parent() instanceof AsyncFunc function)) {
      throw error("must stand directly in an 'async.func'");
    }
    List<Type> promised = ValueType.contentsOf(function.functionType().results());
    if (!promised.equals(Value.typesOf(values()))) {
      throw error("returns " + Value.typesOf(values()) + ", but its function promises " + promised);
    }
  }
}
