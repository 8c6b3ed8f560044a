package dev.heddle.dialects.memref;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;
import java.util.Optional;

/** Replaces a one-dimensional buffer by one of another size that begins with the same elements. */
@Op(
    name = "realloc",
    format = "$source (`(` $dynamicSize^ `)`)? attr-dict `:` type($source) `to` type($result)")
public abstract class Realloc extends Operation implements Aligned, HasEffects, Canonicalizable {
  @Operand(MemRefType.class)
  public abstract Value source();

  @Operand(IndexType.class)
  public abstract Optional<Value> dynamicSize();

  @Attr
  @Override
  public abstract Optional<Long> alignment();

  @Result(MemRefType.class)
  public abstract Value result();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(source()), Effect.free(source()), Effect.allocate(result()));
  }

  @Override
  protected void verify() {
    MemRefType from = source().type(MemRefType.class);
    MemRefType to = result().type(MemRefType.class);
    require(from.rank() == 1 && to.rank() == 1, "needs memrefs of one dimension");
    require(from.hasIdentityLayout() && to.hasIdentityLayout(), "needs memrefs without a layout");
    ViewOp.verifySameElements(this, from, to);
    require(
        to.isDynamicDim(0) == dynamicSize().isPresent(),
        "takes a size exactly when that of its result is dynamic");
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return Allocation.eraseIfUnread(this, rewriter);
  }
}
