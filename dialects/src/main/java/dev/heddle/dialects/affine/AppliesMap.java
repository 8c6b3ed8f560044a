package dev.heddle.dialects.affine;

import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.type.AffineMapAttr;
import java.util.List;

/** An operation that applies one affine map to a group of its operands. */
public interface AppliesMap extends Canonicalizable {
  AffineMap map();

  List<Value> mapOperands();

  default AppliedMap applied() {
    return new AppliedMap(map(), mapOperands());
  }

  /** Replaces the map and its operands, which are the op's last; returns whether they differ. */
  default boolean update(AppliedMap replacement) {
    if (replacement.isSameAs(applied())) {
      return false;
    }
    op().setOperandGroup(op().info().operands().size() - 1, replacement.operands());
    op().setAttribute("map", AffineMapAttr.of(replacement.map()));
    return true;
  }

  @Override
  default boolean canonicalize(Rewriter rewriter) {
    return update(ValueRanges.simplify(Composition.compose(applied()))) && rewriter.modified(op());
  }
}
