package dev.heddle.dialects.core;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ViewLike;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.IndexType;
import java.util.List;

/** Makes the descriptor of a memref that lies in a flat buffer, in units of its elements. */
@Op(
    name = "describe",
    format =
        "$source `offset` $offset `sizes` `[` $sizes `]` `strides` `[` $strides `]` attr-dict"
            + " `:` type($source) `to` type($memref)")
public abstract class Describe extends Operation implements Pure, ViewLike {
  @Operand(Storage.Flat.class)
  @Override
  public abstract Value source();

  @Operand(IndexType.class)
  public abstract Value offset();

  @Operand(IndexType.class)
  public abstract List<Value> sizes();

  @Operand(IndexType.class)
  public abstract List<Value> strides();

  @Result(BaseMemRefType.class)
  public abstract Value memref();

  @Override
  protected void verify() {
    require(sizes().size() == strides().size(), "needs a stride for each size");
  }
}
