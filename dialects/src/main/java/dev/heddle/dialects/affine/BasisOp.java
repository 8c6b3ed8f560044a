package dev.heddle.dialects.affine;

import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation that converts between one index and its digits in a mixed radix. */
public abstract class BasisOp extends Operation
    implements Pure, Foldable, FoldableInPlace, Canonicalizable {
  public abstract Value linearIndex();

  /** The digits, most significant first. */
  public abstract List<Value> multiIndex();

  @Operand(IndexType.class)
  public abstract List<Value> dynamicBasis();

  @Attr("static_basis")
  public abstract long[] staticBasis();

  abstract void setDynamicBasis(List<Value> basis);

  abstract void setStaticBasis(long[] basis);

  /** The radix of each digit. That of the first, which is only a promise, may be left out. */
  public final MixedIndices basis() {
    return MixedIndices.of(staticBasis(), dynamicBasis());
  }

  public final boolean hasOuterBound() {
    return staticBasis().length == multiIndex().size();
  }

  /** The radix of each digit but the first. */
  public final List<MixedIndex> innerBasis() {
    MixedIndices basis = basis();
    return basis.subList(hasOuterBound() && !basis.isEmpty() ? 1 : 0, basis.size());
  }

  @Override
  protected void verify() {
    int missing = multiIndex().size() - staticBasis().length;
    require(
        missing == 0 || missing == 1,
        "needs a basis element for each index, or for each but the first");
    MixedIndices.verify(this, "basis elements", staticBasis(), dynamicBasis());
  }

  /** The radix of one digit, or null if that is the first and has no bound. */
  final @Nullable MixedIndex radix(int digit) {
    int position = hasOuterBound() ? digit : digit - 1;
    return position < 0 ? null : basis().get(position);
  }

  /** The radices of {@link #innerBasis}, or null unless they are all known and positive. */
  final long @Nullable [] knownRadices(Folder known) {
    List<MixedIndex> basis = innerBasis();
    long[] radices = new long[basis.size()];
    for (int i = 0; i < radices.length; i++) {
      radices[i] =
          basis.get(i) instanceof MixedIndex.Dynamic(Value value)
                  && known.constant(value) instanceof IntegerAttr constant
              ? constant.value()
              : basis.get(i).extent();
      if (radices[i] <= 0) {
        return null;
      }
    }
    return radices;
  }

  @Override
  public final boolean foldInPlace() {
    MixedIndices folded = basis().foldedFrom(1);
    if (folded.dynamics().size() == dynamicBasis().size()) {
      return false;
    }
    setDynamicBasis(folded.dynamics());
    setStaticBasis(folded.statics());
    return true;
  }
}
