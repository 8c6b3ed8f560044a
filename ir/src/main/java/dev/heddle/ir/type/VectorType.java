package dev.heddle.ir.type;

/** A SIMD value. The size of a scalable dimension is multiplied by a constant of the machine. */
public final class VectorType extends ShapedType {
  private final boolean[] scalable;

  private VectorType(long[] shape, Type element, boolean[] scalable) {
    super(shape, element, scalable);
    this.scalable = scalable;
  }

  public static VectorType of(long[] shape, Type element) {
    return of(shape, element, new boolean[shape.length]);
  }

  public static VectorType of(long[] shape, Type element, boolean[] scalableDims) {
    if (!element.isVectorElement()) {
      throw new IllegalArgumentException("a vector cannot hold elements of type '" + element + "'");
    }
    for (long size : shape) {
      if (size <= 0) {
        throw new IllegalArgumentException("the sizes of a vector must be positive constants");
      }
    }
    if (scalableDims.length != shape.length) {
      throw new IllegalArgumentException("each dimension needs one scalable flag");
    }
    return unique(new VectorType(shape.clone(), element, scalableDims.clone()));
  }

  public boolean isScalable() {
    for (boolean flag : scalable) {
      if (flag) {
        return true;
      }
    }
    return false;
  }

  public boolean isScalableDim(int index) {
    return scalable[index];
  }

  public boolean[] scalableDims() {
    return scalable.clone();
  }

  @Override
  public VectorType withElementType(Type element) {
    return of(shape(), element, scalable);
  }

  @Override
  public void print(TextSink out) {
    out.text("vector<");
    for (int i = 0; i < scalable.length; i++) {
      if (scalable[i]) {
        out.text('[').number(dim(i)).text("]x");
      } else {
        out.number(dim(i)).text('x');
      }
    }
    out.type(elementType()).text('>');
  }
}
