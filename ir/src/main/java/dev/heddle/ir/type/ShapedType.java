package dev.heddle.ir.type;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A vector, tensor or memref: elements of one type, arranged along dimensions. */
public abstract class ShapedType extends Type {
  /** Stands for a size, stride or offset that is known only at run time. */
  public static final long DYNAMIC = Long.MIN_VALUE;

  private final long @Nullable [] shape;
  private final Type elementType;

  ShapedType(long @Nullable [] shape, Type elementType, @Nullable Object... parameters) {
    super(shape, elementType, parameters);
    this.shape = shape;
    this.elementType = elementType;
  }

  /** A private copy of a shape whose sizes are all dynamic or non-negative. */
  static long[] checkedShape(long[] shape) {
    for (long size : shape) {
      if (size < 0 && size != DYNAMIC) {
        throw new IllegalArgumentException("invalid dimension size " + size);
      }
    }
    return shape.clone();
  }

  public final Type elementType() {
    return elementType;
  }

  public abstract ShapedType withElementType(Type element);

  public final boolean hasRank() {
    return shape != null;
  }

  public final int rank() {
    return sizes().length;
  }

  /** The size of one dimension, or {@link #DYNAMIC}. */
  public final long dim(int index) {
    return sizes()[index];
  }

  public final boolean isDynamicDim(int index) {
    return dim(index) == DYNAMIC;
  }

  /** A copy of the sizes. */
  public final long[] shape() {
    return sizes().clone();
  }

  public final boolean hasStaticShape() {
    return hasRank() && dynamicDimCount() == 0;
  }

  /** Whether both types are unranked, or have equal sizes. */
  public final boolean hasSameShape(ShapedType other) {
    return Arrays.equals(shape, other.shape);
  }

  /** Whether the shapes agree wherever both are known. */
  public final boolean isCompatibleWith(ShapedType other) {
    if (!hasRank() || !other.hasRank()) {
      return true;
    }
    boolean same = rank() == other.rank();
    for (int i = 0; same && i < rank(); i++) {
      same = dim(i) == other.dim(i) || isDynamicDim(i) || other.isDynamicDim(i);
    }
    return same;
  }

  public final int dynamicDimCount() {
    int count = 0;
    for (long size : sizes()) {
      count += size == DYNAMIC ? 1 : 0;
    }
    return count;
  }

  /** The product of a static shape's sizes, or {@link Long#MAX_VALUE} if that overflows. */
  public final long elementCount() {
    long count = 1;
    for (long size : sizes()) {
      if (size == DYNAMIC) {
        throw new IllegalStateException("'" + this + "' has no static shape");
      }
      count = size != 0 && count > Long.MAX_VALUE / size ? Long.MAX_VALUE : count * size;
    }
    return count;
  }

  @Override
  public final Type elementOrSelf() {
    return elementType;
  }

  @Override
  public final Type withElement(Type element) {
    return withElementType(element);
  }

  /** Writes {@code 4x?xf32} or {@code *xf32}. */
  final void printShapeAndElement(TextSink out) {
    if (shape == null) {
      out.text("*x");
    } else {
      for (long size : shape) {
        out.extent(size).text('x');
      }
    }
    out.type(elementType);
  }

  private long[] sizes() {
    if (shape == null) {
      throw new IllegalStateException("'" + this + "' has no rank");
    }
    return shape;
  }
}
