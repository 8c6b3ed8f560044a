package dev.heddle.ir.type;

import dev.heddle.ir.affine.AffineMap;
import org.jspecify.annotations.Nullable;

/** An attribute that maps a memref's subscripts to places in its buffer. */
public interface MemRefLayout extends Attribute {
  /** The number of subscripts. */
  int rank();

  /** The mapping, with one symbol for each value that is known only at run time. */
  AffineMap map();

  default boolean isIdentity() {
    return map().isIdentity();
  }

  /** The offset and strides for a memref of this shape, or null if there are none. */
  @Nullable StridedLayout strided(long[] shape);
}
