package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Operation;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** An operation that acts on each lane of vectors or tensors as it acts on scalars. */
public interface Elementwise extends OpInterface {
  static void verify(Elementwise elementwise) {
    Operation op = elementwise.op();
    Type shape = null;
    for (int i = 0; i < op.operandCount(); i++) {
      Type own = shapeOf(op.operand(i).type());
      op.require(own == null || shape == null || match(own, shape), "needs operands of one shape");
      shape = own == null ? shape : own;
    }
    for (int i = 0; i < op.resultCount(); i++) {
      Type own = shapeOf(op.result(i).type());
      op.require(
          (own == null || shape == null) ? own == shape : match(own, shape),
          "needs results of its operands' shape");
    }
  }

  private static @Nullable Type shapeOf(Type type) {
    return Constraints.laneType(type) == type ? null : type.withElement(IntegerType.I1);
  }

  /** Tensors match where a dimension or the rank is unknown; vectors must be equal. */
  private static boolean match(Type first, Type second) {
    if (first == second || first instanceof VectorType || second instanceof VectorType) {
      return first == second;
    }
    return ((ShapedType) first).isCompatibleWith((ShapedType) second);
  }
}
