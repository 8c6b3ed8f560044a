package dev.heddle.runtime.memory;

/** Copies between two memrefs of one shape, in runs as long as both layouts allow. */
final class StridedCopy {
  private final MemRef source;
  private final MemRef target;

  /**
   * The dimensions from this one on are contiguous on both sides, and hold {@link #run} elements.
   */
  private final int runDimension;

  private final long run;

  private StridedCopy(MemRef source, MemRef target) {
    this.source = source;
    this.target = target;
    int dimension = source.rank();
    long length = 1;
    while (dimension > 0 && extendsRun(source, target, dimension - 1, length)) {
      dimension--;
      length *= source.size(dimension);
    }
    this.runDimension = dimension;
    this.run = length;
  }

  static void copy(MemRef source, MemRef target) {
    for (int dimension = 0; dimension < source.rank(); dimension++) {
      if (source.size(dimension) == 0) {
        return;
      }
    }
    new StridedCopy(source, target).copyFrom(0, source.offset(), target.offset());
  }

  /** Copies {@code count} adjacent elements, which may overlap. */
  static void copyRun(Buffer source, long from, Buffer target, long to, long count) {
    if (count == 0) {
      return;
    }
    Object sourceArray = source.array();
    Object targetArray = target.array();
    if (sourceArray == null || targetArray == null) {
      NativeAccess.copy(source, from, target, to, count);
    } else {
      int slots = source.kind().slots();
      System.arraycopy(
          sourceArray, (int) from * slots, targetArray, (int) to * slots, (int) count * slots);
    }
  }

  private static boolean extendsRun(MemRef source, MemRef target, int dimension, long length) {
    return source.size(dimension) == 1
        || (source.stride(dimension) == length && target.stride(dimension) == length);
  }

  private void copyFrom(int dimension, long from, long to) {
    if (dimension == runDimension) {
      copyRun(source.buffer(), from, target.buffer(), to, run);
    } else if (dimension == runDimension - 1 && run == 1 && fitsInLong(source.buffer().kind())) {
      copyElements(dimension, from, to);
    } else {
      for (long i = 0; i < source.size(dimension); i++) {
        copyFrom(
            dimension + 1, from + i * source.stride(dimension), to + i * target.stride(dimension));
      }
    }
  }

  private static boolean fitsInLong(ElementKind kind) {
    return kind != ElementKind.I128 && kind != ElementKind.REFERENCE;
  }

  private void copyElements(int dimension, long from, long to) {
    Buffer read = source.buffer();
    Buffer written = target.buffer();
    long readStride = source.stride(dimension);
    long writeStride = target.stride(dimension);
    long size = source.size(dimension);
    for (long i = 0; i < size; i++) {
      Access.storeBits(written, to + i * writeStride, Access.loadBits(read, from + i * readStride));
    }
  }
}
