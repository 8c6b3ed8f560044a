package dev.heddle.dialects.gpu;

import dev.heddle.ir.TypeConstraint;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;

/** What the lanes of a subgroup can exchange. */
final class LaneData extends TypeConstraint {
  LaneData() {
    super("a signless integer or a float, or a fixed one-dimensional vector of them");
  }

  @Override
  public boolean accepts(Type type) {
    return type instanceof VectorType vector
        ? vector.rank() == 1 && !vector.isScalable() && isScalar(vector.elementType())
        : isScalar(type);
  }

  static boolean isScalar(Type type) {
    return type.isSignlessInteger() || type instanceof FloatType;
  }
}
