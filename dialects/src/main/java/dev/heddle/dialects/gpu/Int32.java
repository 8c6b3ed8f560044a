package dev.heddle.dialects.gpu;

import dev.heddle.ir.TypeConstraint;
import dev.heddle.ir.type.IntegerType;

/** i32. */
final class Int32 extends TypeConstraint.Exactly {
  Int32() {
    super(IntegerType.I32);
  }
}
