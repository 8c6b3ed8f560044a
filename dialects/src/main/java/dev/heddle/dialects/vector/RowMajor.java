package dev.heddle.dialects.vector;

/** Arithmetic on the subscripts of elements and on their numbers in row-major order. */
final class RowMajor {
  private RowMajor() {}

  /** Returns the number of the first element that the subscripts, which may be too few, select. */
  static long index(long[] point, long[] shape) {
    long index = 0;
    for (int i = 0; i < shape.length; i++) {
      index = index * shape[i] + (i < point.length ? point[i] : 0);
    }
    return index;
  }

  static long[] point(long index, long[] shape) {
    long[] point = new long[shape.length];
    long rest = index;
    for (int i = shape.length - 1; i >= 0; i--) {
      point[i] = rest % shape[i];
      rest /= shape[i];
    }
    return point;
  }

  static long[] plus(long[] point, long[] offsets) {
    long[] moved = point.clone();
    for (int i = 0; i < moved.length; i++) {
      moved[i] += offsets[i];
    }
    return moved;
  }

  static long[] minus(long[] point, long[] offsets) {
    long[] moved = point.clone();
    for (int i = 0; i < moved.length; i++) {
      moved[i] -= offsets[i];
    }
    return moved;
  }
}
