package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.UniquedAttr;

/** A type as an attribute. */
public final class TypeAttr extends UniquedAttr {
  private final Type value;

  private TypeAttr(Type value) {
    super(value);
    this.value = value;
  }

  public static TypeAttr of(Type value) {
    return unique(new TypeAttr(value));
  }

  public Type value() {
    return value;
  }

  @Override
  public void print(TextSink out) {
    out.type(value);
  }
}
