package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ReturnLike;
import java.util.List;

/** Ends the region of a mask and gives it its results. */
@Op(name = "yield", format = "attr-dict ($values^ `:` type($values))?")
public abstract class VectorYield extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract List<Value> values();
}
