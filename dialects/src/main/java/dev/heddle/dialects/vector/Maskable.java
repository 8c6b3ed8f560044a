package dev.heddle.dialects.vector;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.type.VectorType;

/** An operation that a {@link Mask} can restrict to some of its lanes. */
public interface Maskable extends OpInterface {
  /** Returns the type of the mask that it takes. */
  VectorType maskType();

  /** Whether it stands in a {@link Mask}, where no other operation may be put beside it. */
  default boolean isMasked() {
    return op().parent() instanceof Mask;
  }
}
