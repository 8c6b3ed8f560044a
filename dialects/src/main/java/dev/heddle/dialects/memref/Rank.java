package dev.heddle.dialects.memref;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;

/** Returns the number of dimensions. */
@Op(name = "rank", format = "$memref attr-dict `:` type($memref)")
public abstract class Rank extends Operation implements Pure, Foldable {
  @Operand(BaseMemRefType.class)
  public abstract Value memref();

  @Result(IndexType.class)
  public abstract Value result();

  @Override
  public boolean fold(Folder folder) {
    return memref().type() instanceof MemRefType type && folder.to(IntegerAttr.index(type.rank()));
  }
}
