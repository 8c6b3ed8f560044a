package dev.heddle.dialects.vector;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.type.IntegerType;

/** An operation on a box of elements inside a vector. */
public interface StridedSlice extends OpInterface {
  ArrayAttr offsetList();

  ArrayAttr strideList();

  /** Returns where the box starts. */
  default long[] offsets() {
    return IntegerLists.values(offsetList());
  }

  /** Checks that the lists hold integers, and that there are {@code count} strides, all 1. */
  default void verifyLists(int count) {
    IntegerLists.require(op(), "offsets", offsetList(), IntegerType.I64);
    if (strideList() != IntegerLists.ones(count)) {
      throw op().error("needs its strides to be " + IntegerLists.ones(count));
    }
  }

  /** Checks one dimension of the box against that of the vector around it. */
  default void verifyRange(int dimension, long offset, Axis part, Axis whole) {
    if (offset < 0 || part.size() < 1 || part.size() > whole.size() - offset) {
      throw op().error("has a slice that is empty or out of bounds in dimension " + dimension);
    }
    if ((part.scalable() || whole.scalable()) && !part.equals(whole)) {
      throw op().error("must cover all of dimension " + dimension + ", which is scalable");
    }
  }
}
