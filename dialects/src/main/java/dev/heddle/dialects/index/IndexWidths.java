package dev.heddle.dialects.index;

import dev.heddle.dialects.arith.IntOperator;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.IntegerType;
import org.jspecify.annotations.Nullable;

/** An index has 32 or 64 bits, so the dialect folds only what comes out the same with both. */
final class IndexWidths {
  private IndexWidths() {}

  static IntegerAttr narrow(IntegerAttr index) {
    return IntegerAttr.of(IntegerType.I32, index.value());
  }

  static @Nullable IntegerAttr apply(IntOperator operator, IntegerAttr lhs, IntegerAttr rhs) {
    IntegerAttr wide = operator.apply(lhs, rhs);
    if (wide == null) {
      return null;
    }
    IntegerAttr narrow = operator.apply(narrow(lhs), narrow(rhs));
    boolean signedDivision =
        operator == IntOperator.DIV_S
            || operator == IntOperator.CEIL_DIV_S
            || operator == IntOperator.FLOOR_DIV_S;
    // A quotient that overflows in 32 bits wraps to the low half of the wide one.
    boolean wraps = signedDivision && narrow == null && rhs.isAllOnes();
    return wraps || narrow == narrow(wide) ? wide : null;
  }
}
