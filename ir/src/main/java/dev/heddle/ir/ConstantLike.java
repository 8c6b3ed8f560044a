package dev.heddle.ir;

import dev.heddle.ir.type.Attribute;

/** An operation without operands whose one result is a known attribute. */
public interface ConstantLike extends OpInterface {
  Attribute constantValue();

  /** The value as the operation states it, which may be of another type than the result. */
  default Attribute literal() {
    return constantValue();
  }
}
