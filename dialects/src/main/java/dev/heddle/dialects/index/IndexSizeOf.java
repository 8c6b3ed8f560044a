package dev.heddle.dialects.index;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;

/** Gives the number of bits in an index on the target. */
@Op(name = "sizeof", format = "attr-dict")
public abstract class IndexSizeOf extends Operation implements Pure {
  @Result(IndexType.class)
  public abstract Value result();
}
