package dev.heddle.ir.type;

import org.jspecify.annotations.Nullable;

/** A tensor with a known number of dimensions. */
public final class RankedTensorType extends TensorType {
  private final @Nullable Attribute encoding;

  private RankedTensorType(long[] shape, Type element, @Nullable Attribute encoding) {
    super(shape, element, encoding);
    this.encoding = encoding;
  }

  public static RankedTensorType of(long[] shape, Type element) {
    return of(shape, element, null);
  }

  public static RankedTensorType of(long[] shape, Type element, @Nullable Attribute encoding) {
    return unique(new RankedTensorType(checkedShape(shape), checkedElement(element), encoding));
  }

  public @Nullable Attribute encoding() {
    return encoding;
  }

  @Override
  public RankedTensorType withElementType(Type element) {
    return of(shape(), element, encoding);
  }

  @Override
  public void print(TextSink out) {
    printShapeAndElement(out.text("tensor<"));
    if (encoding != null) {
      out.text(", ").attribute(encoding);
    }
    out.text('>');
  }
}
