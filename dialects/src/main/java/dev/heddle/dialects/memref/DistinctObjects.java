package dev.heddle.dialects.memref;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/** Returns its memrefs, with the promise that accesses through different results never overlap. */
@Op(name = "distinct_objects", format = "$sources attr-dict `:` type($sources)")
public abstract class DistinctObjects extends Operation implements Pure {
  @Operand(MemRefType.class)
  public abstract List<Value> sources();

  @Result(type = "sources")
  public abstract List<Value> views();

  @Override
  protected void verify() {
    require(operandCount() > 0, "needs at least one memref");
  }
}
