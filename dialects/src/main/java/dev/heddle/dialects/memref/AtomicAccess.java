package dev.heddle.dialects.memref;

import dev.heddle.ir.Value;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.Type;

/** An operation that reads, changes and writes back one element in a single step. */
public interface AtomicAccess extends IndexedAccess {
  /** The element before the change. */
  Value result();

  static void verify(AtomicAccess access) {
    Type element = access.result().type();
    access
        .op()
        .require(
            element.isSignlessInteger() || element instanceof FloatType,
            "needs a memref of signless integers or floats");
  }
}
