package dev.heddle.ir.attr;

import dev.heddle.ir.type.OpaqueText;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.UniquedAttr;

/** An attribute that no known dialect defines, kept as text. */
public final class OpaqueAttr extends UniquedAttr implements TypedAttr {
  private final OpaqueText text;
  private final Type type;

  private OpaqueAttr(OpaqueText text, Type type) {
    super(text.dialectName(), text.parts(), type);
    this.text = text;
    this.type = type;
  }

  /** The type is {@code none} if the text gives no other. */
  public static OpaqueAttr of(OpaqueText text, Type type) {
    return unique(new OpaqueAttr(text, type));
  }

  public OpaqueText text() {
    return text;
  }

  @Override
  public Type type() {
    return type;
  }

  @Override
  public void printWithoutType(TextSink out) {
    text.print(out.text('#'));
  }
}
