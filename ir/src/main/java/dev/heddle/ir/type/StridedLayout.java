package dev.heddle.ir.type;

import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;

/** The layout {@code offset + sum(subscript * stride)}; any part may be dynamic. */
public final class StridedLayout extends UniquedAttr implements MemRefLayout {
  private final long offset;
  private final long[] strides;

  private StridedLayout(long offset, long[] strides) {
    super(offset, strides);
    this.offset = offset;
    this.strides = strides;
  }

  public static StridedLayout of(long offset, long[] strides) {
    return unique(new StridedLayout(offset, strides.clone()));
  }

  /** The layout of a contiguous buffer. Strides outside an empty dimension are left dynamic. */
  public static StridedLayout rowMajor(long[] shape) {
    long[] strides = new long[shape.length];
    long stride = 1;
    for (int i = shape.length - 1; i >= 0; i--) {
      strides[i] = stride;
      boolean known = stride > 0 && shape[i] > 0 && stride <= Long.MAX_VALUE / shape[i];
      stride = known ? stride * shape[i] : ShapedType.DYNAMIC;
    }
    return of(0, strides);
  }

  public long offset() {
    return offset;
  }

  public long[] strides() {
    return strides.clone();
  }

  public long stride(int index) {
    return strides[index];
  }

  @Override
  public int rank() {
    return strides.length;
  }

  @Override
  public AffineMap map() {
    AffineExpr place = constantOrSymbol(offset, 0);
    int symbols = place.symbolBound();
    for (int i = 0; i < strides.length; i++) {
      place = place.plus(AffineExpr.dim(i).times(constantOrSymbol(strides[i], symbols)));
      symbols = place.symbolBound();
    }
    return AffineMap.of(strides.length, symbols, place);
  }

  private static AffineExpr constantOrSymbol(long value, int symbol) {
    return value == ShapedType.DYNAMIC ? AffineExpr.symbol(symbol) : AffineExpr.constant(value);
  }

  @Override
  public StridedLayout strided(long[] shape) {
    return this;
  }

  @Override
  public void print(TextSink out) {
    out.text("strided<[");
    for (int i = 0; i < strides.length; i++) {
      out.text(i > 0 ? ", " : "").extent(strides[i]);
    }
    out.text(']');
    if (offset != 0) {
      out.text(", offset: ").extent(offset);
    }
    out.text('>');
  }
}
