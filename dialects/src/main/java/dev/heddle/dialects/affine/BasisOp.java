package dev.heddle.dialects.affine;

import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import java.util.List;

/** An operation that converts between one index and its digits in a mixed radix. */
public abstract class BasisOp extends Operation implements Pure {
  public abstract Value linearIndex();

  /** The digits, most significant first. */
  public abstract List<Value> multiIndex();

  @Operand(IndexType.class)
  public abstract List<Value> dynamicBasis();

  @Attr("static_basis")
  public abstract long[] staticBasis();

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
}
