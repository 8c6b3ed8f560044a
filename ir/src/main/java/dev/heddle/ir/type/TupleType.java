package dev.heddle.ir.type;

import java.util.List;

/** A fixed list of types. */
public final class TupleType extends Type {
  private final List<Type> types;

  private TupleType(List<Type> types) {
    super(types);
    this.types = types;
  }

  public static TupleType of(List<? extends Type> types) {
    return unique(new TupleType(List.copyOf(types)));
  }

  public List<Type> types() {
    return types;
  }

  @Override
  public void print(TextSink out) {
    out.text("tuple<").types(types).text('>');
  }
}
