package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ReturnLike;
import java.util.List;

/** Ends a region, and hands values to the op that holds it. */
@Op(name = "yield", format = "attr-dict ($values^ `:` type($values))?")
public abstract class GpuYield extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract List<Value> values();
}
