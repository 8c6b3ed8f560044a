package dev.heddle.ir.type;

/** A complex number whose two parts are integers or floats. */
public final class ComplexType extends Type {
  private final Type elementType;

  private ComplexType(Type elementType) {
    super(elementType);
    this.elementType = elementType;
  }

  public static ComplexType of(Type elementType) {
    if (!(elementType instanceof IntegerType || elementType instanceof FloatType)) {
      throw new IllegalArgumentException(
          "the parts of a complex number must be integers or floats, not '" + elementType + "'");
    }
    return unique(new ComplexType(elementType));
  }

  public Type elementType() {
    return elementType;
  }

  @Override
  public void print(TextSink out) {
    out.text("complex<").type(elementType).text('>');
  }
}
