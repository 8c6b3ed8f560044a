package dev.heddle.ir;

/** An operation without operands whose one result is a known attribute. */
public interface ConstantLike extends OpInterface {
  Attribute constantValue();
}
