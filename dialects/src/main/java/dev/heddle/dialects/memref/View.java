package dev.heddle.dialects.memref;

import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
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
public abstract class View extends ViewOp implements Foldable, Canonicalizable {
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

  @Override
  public boolean fold(Folder folder) {
    return sourceType() == resultType()
        && resultType().hasStaticShape()
        && folder.constant(byteShift()) == IntegerAttr.index(0)
        && folder.to(source());
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    MixedIndices sizes = sizes().foldedFrom(0);
    if (sizes.dynamics().size() < dynamicSizes().size()) {
      MemRefType type = result().type(MemRefType.class).withShape(sizes.statics());
      return MemrefCast.replace(
          this,
          Memref.view(rewriter.before(this), type, source(), byteShift(), sizes.dynamics()),
          rewriter);
    }
    return source().definer() instanceof MemrefCast cast
        && cast.source().definer() instanceof Alloc buffer
        && buffer.type().hasIdentityLayout()
        && skip(cast)
        && rewriter.modified(this);
  }
}
