package dev.heddle.runtime.foreign;

/** The type of a parameter or result of an external function. It prints as MLIR writes it. */
public sealed interface ExternalType permits ScalarType, DescriptorType {
  /** The class in which generated code holds a value of this type. */
  Class<?> javaType();

  /** Whether both types have the same rank and storage, so that one can stand for the other. */
  boolean isHeldLike(ExternalType other);
}
