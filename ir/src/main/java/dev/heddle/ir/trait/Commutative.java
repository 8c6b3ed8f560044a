package dev.heddle.ir.trait;

import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Value;

/** An operation whose two operands may be swapped. */
public interface Commutative extends OpInterface {
  /** Swaps the operands if only the left one is a constant, and returns whether it did. */
  default boolean moveConstantRight() {
    Value left = op().operand(0);
    Value right = op().operand(1);
    if (!(left.definer() instanceof ConstantLike) || right.definer() instanceof ConstantLike) {
      return false;
    }
    op().setOperand(0, right);
    op().setOperand(1, left);
    return true;
  }
}
