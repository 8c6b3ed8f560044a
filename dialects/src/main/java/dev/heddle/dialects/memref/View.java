package dev.heddle.dialects.memref;

import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/** Views part of a buffer of bytes as a contiguous memref of any element type. */
@Op(
    name = "view",
    format =
        "$source `[` $byteShift `]` `` `[` $dynamicSizes `]` attr-dict `:` type($source) `to`"
            + " type($result)")
public abstract class View extends ViewOp {
  @Operand(MemRefType.class)
  @Override
  public abstract Value source();

  @Operand(IndexType.class)
  public abstract Value byteShift();

  @Operand(IndexType.class)
  public abstract List<Value> dynamicSizes();

  @Result(MemRefType.class)
  @Override
  public abstract Value result();

  public MixedIndices sizes() {
    return MixedIndices.of(resultType().shape(), dynamicSizes());
  }

  @Override
  protected void verify() {
    MemRefType from = source().type(MemRefType.class);
    MemRefType to = result().type(MemRefType.class);
    require(
        from.rank() == 1 && from.elementType() == IntegerType.I8,
        "needs a one-dimensional source of i8");
    require(from.hasIdentityLayout() && to.hasIdentityLayout(), "needs memrefs without a layout");
    require(from.memorySpace() == to.memorySpace(), "cannot change the memory space");
    MixedIndices.verify(this, "sizes", to.shape(), dynamicSizes());
  }
}
