package dev.heddle.passes.simd;

import dev.heddle.dialects.vector.Positioned;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;

/** Vectors seen as one row of lanes, in row-major order. */
final class Rows {
  private Rows() {}

  static VectorType of(long lanes, Type element) {
    return VectorType.of(new long[] {lanes}, element);
  }

  /** The lanes of a vector; a scalar has one. */
  static long length(Value value) {
    return value.type() instanceof VectorType vector ? vector.elementCount() : 1;
  }

  static Type element(Value value) {
    return value.type().elementOrSelf();
  }

  /** The lanes that one step along a dimension skips. */
  static long stride(VectorType type, int dimension) {
    long stride = 1;
    for (int inner = dimension + 1; inner < type.rank(); inner++) {
      stride *= type.dim(inner);
    }
    return stride;
  }

  /** The first lane of a part, with zero for each subscript that is dynamic or poison. */
  static long staticOffset(Positioned op) {
    long[] position = op.staticPosition();
    long offset = 0;
    for (int i = 0; i < position.length; i++) {
      offset += Math.max(position[i], 0) * stride(op.wholeType(), i);
    }
    return offset;
  }
}
