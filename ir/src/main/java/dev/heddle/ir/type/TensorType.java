package dev.heddle.ir.type;

import org.jspecify.annotations.Nullable;

/** An immutable array value, with or without a rank. */
public abstract sealed class TensorType extends ShapedType
    permits RankedTensorType, UnrankedTensorType {
  TensorType(long @Nullable [] shape, Type element, @Nullable Attribute encoding) {
    super(shape, element, encoding);
  }

  static Type checkedElement(Type element) {
    if (element instanceof TensorType
        || element instanceof BaseMemRefType
        || element instanceof FunctionType
        || element instanceof TupleType
        || element instanceof NoneType) {
      throw new IllegalArgumentException("a tensor cannot hold elements of type '" + element + "'");
    }
    return element;
  }
}
