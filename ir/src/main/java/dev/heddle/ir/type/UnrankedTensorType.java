package dev.heddle.ir.type;

/** A tensor whose rank is known only at run time. */
public final class UnrankedTensorType extends TensorType {
  private UnrankedTensorType(Type element) {
    super(null, element, null);
  }

  public static UnrankedTensorType of(Type element) {
    return unique(new UnrankedTensorType(checkedElement(element)));
  }

  @Override
  public UnrankedTensorType withElementType(Type element) {
    return of(element);
  }

  @Override
  public void print(TextSink out) {
    printShapeAndElement(out.text("tensor<"));
    out.text('>');
  }
}
