package dev.heddle.dialects.gpu;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.dialects.memref.Allocation;
import dev.heddle.dialects.memref.Dim;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;
import java.util.Optional;

/** Allocates a buffer on the device, or with {@code host_shared} one that the host can use too. */
@Op(
    name = "alloc",
    format =
        "custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)"
            + " (` ` `host_shared` $hostShared^)? ` ` `(` $dynamicSizes `)`"
            + " (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)")
public abstract class GpuAlloc extends Operation
    implements StreamOp, HasEffects, NamesValues, Canonicalizable {
  @Override
  @Operand(GpuTokenType.class)
  public abstract List<Value> asyncDependencies();

  @Operand(IndexType.class)
  public abstract List<Value> dynamicSizes();

  /** The values of the symbols in the layout. */
  @Operand(IndexType.class)
  public abstract List<Value> symbolOperands();

  @Attr
  public abstract boolean hostShared();

  @Result(MemRefType.class)
  public abstract Value memref();

  @Override
  @Result(GpuTokenType.class)
  public abstract Optional<Value> asyncToken();

  @Override
  public abstract void setAsyncDependencies(List<Value> tokens);

  @Override
  public List<Effect> effects() {
    return List.of(Effect.allocate(memref()));
  }

  @Override
  public String resultName(int index) {
    return index == 0 ? "memref" : "asyncToken";
  }

  @Override
  protected void verify() {
    Allocation.verifyOperands(
        this, memref().type(MemRefType.class), dynamicSizes(), symbolOperands());
  }

  /** Answers each question about a dynamic size with the operand that gave it. */
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    MixedIndices sizes = MixedIndices.of(memref().type(MemRefType.class).shape(), dynamicSizes());
    boolean changed = false;
    for (Use use : memref().uses()) {
      if (use.user() instanceof Dim dim
          && Arith.intValue(dim.index()) instanceof Long position
          && position >= 0
          && position < sizes.size()
          && sizes.get(position.intValue()) instanceof MixedIndex.Dynamic(Value size)) {
        changed = rewriter.replace(dim, size);
      }
    }
    return changed;
  }
}
