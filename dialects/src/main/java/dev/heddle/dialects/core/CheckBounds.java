package dev.heddle.dialects.core;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.type.IndexType;
import java.util.List;

/**
 * Faults unless, in each dimension, the extent that starts at the index lies within the size. An
 * access with an extent of zero touches nothing, and passes.
 */
@Op(
    name = "check_bounds",
    format = "`[` $indices `]` `span` `[` $extents `]` `in` `[` $sizes `]` attr-dict")
public abstract class CheckBounds extends Operation implements Canonicalizable {
  /** How far back to look for the same check, which keeps a long block linear. */
  private static final int LOOK_BACK = 32;

  @Operand(IndexType.class)
  public abstract List<Value> indices();

  @Operand(IndexType.class)
  public abstract List<Value> extents();

  @Operand(IndexType.class)
  public abstract List<Value> sizes();

  @Override
  protected void verify() {
    int rank = indices().size();
    require(
        extents().size() == rank && sizes().size() == rank,
        "needs an extent and a size for each index");
  }

  /** Whether constants show that the check passes in one dimension. */
  public boolean holdsIn(int dimension) {
    return indices().get(dimension).constant() instanceof IntegerAttr index
        && extents().get(dimension).constant() instanceof IntegerAttr extent
        && sizes().get(dimension).constant() instanceof IntegerAttr size
        && (index.value() | extent.value() | size.value()) >= 0
        && extent.value() <= size.value() - index.value();
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return (holds() || repeatsEarlierCheck()) && rewriter.erase(this);
  }

  private boolean holds() {
    for (int dimension = 0; dimension < indices().size(); dimension++) {
      if (!holdsIn(dimension)) {
        return false;
      }
    }
    return true;
  }

  private boolean repeatsEarlierCheck() {
    Operation earlier = previous();
    for (int i = 0; i < LOOK_BACK && earlier != null; i++, earlier = earlier.previous()) {
      if (earlier instanceof CheckBounds && earlier.operands().equals(operands())) {
        return true;
      }
    }
    return false;
  }
}
