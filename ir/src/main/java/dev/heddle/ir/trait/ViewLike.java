package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Value;

/** An operation whose first result is a view of the same memory as one of its operands. */
public interface ViewLike extends OpInterface {
  Value source();
}
