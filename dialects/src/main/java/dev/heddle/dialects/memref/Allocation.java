package dev.heddle.dialects.memref;

import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Family;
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

/** An operation that creates a buffer with undefined contents. */
@Family(format = "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)")
public abstract class Allocation extends Operation
    implements Aligned, HasEffects, NamesValues, Canonicalizable {
  @Operand(IndexType.class)
  public abstract List<Value> dynamicSizes();

  /** The values of the symbols in the layout. */
  @Operand(IndexType.class)
  public abstract List<Value> symbolOperands();

  @Attr
  @Override
  public abstract Optional<Long> alignment();

  @Result(MemRefType.class)
  public abstract Value memref();

  public final MemRefType type() {
    return memref().type(MemRefType.class);
  }

  /** The size of every dimension. */
  public final MixedIndices sizes() {
    return MixedIndices.of(type().shape(), dynamicSizes());
  }

  @Override
  public final List<Effect> effects() {
    return List.of(Effect.allocate(memref()));
  }

  @Override
  protected void verify() {
    verifyOperands(this, type(), dynamicSizes(), symbolOperands());
  }

  /** Checks that an op of any dialect has the operands that a new buffer of a type needs. */
  public static void verifyOperands(
      Operation op, MemRefType type, List<Value> sizes, List<Value> symbols) {
    MixedIndices.verify(op, "sizes", type.shape(), sizes);
    int needed = type.hasIdentityLayout() ? 0 : type.layout().map().symbolCount();
    if (needed != symbols.size()) {
      throw op.error(
          "needs " + needed + " operands for the symbols of its layout, but has " + symbols.size());
    }
  }

  @Override
  public final boolean canonicalize(Rewriter rewriter) {
    return foldSizes(rewriter) || eraseIfUnread(this, rewriter);
  }

  private boolean foldSizes(Rewriter rewriter) {
    MixedIndices sizes = sizes().foldedFrom(0);
    if (sizes.dynamics().size() == dynamicSizes().size()) {
      return false;
    }
    MemRefType known = type().withShape(sizes.statics());
    if (!MemrefCast.isPossible(known, type())) {
      return false;
    }
    OpState state =
        OpState.like(this).segments(new int[] {sizes.dynamics().size(), symbolOperands().size()});
    state.operands(sizes.dynamics()).operands(symbolOperands()).result(known);
    return MemrefCast.replace(this, rewriter.before(this).insertValue(state.create()), rewriter);
  }

  /** Erases an op whose buffer is only stored to and freed, with those uses. */
  static boolean eraseIfUnread(Operation maker, Rewriter rewriter) {
    Value buffer = maker.result(0);
    for (Use use = buffer.firstUse(); use != null; use = use.next()) {
      if (!(use.user() instanceof Dealloc
          || (use.user() instanceof Store store && store.value() != buffer))) {
        return false;
      }
    }
    for (Use use : buffer.uses()) {
      rewriter.erase(use.user());
    }
    return rewriter.erase(maker);
  }
}
