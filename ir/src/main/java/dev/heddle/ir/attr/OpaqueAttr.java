package dev.heddle.ir.attr;

import dev.heddle.ir.type.OpaqueText;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.UniquedAttr;

/** An attribute of an unregistered dialect, kept as text. */
public final class OpaqueAttr extends UniquedAttr implements TypedAttr {
  private final OpaqueText text;
  private final Type type;

  private OpaqueAttr(OpaqueText text, Type type) {
    super(text.dialectName(), text.data(), type);
    this.text = text;
    this.type = type;
  }

  /** The type is {@code none} if the text gives no other. */
  public static OpaqueAttr of(String dialectName, String data, Type type) {
    return unique(new OpaqueAttr(new OpaqueText(dialectName, data), type));
  }

  public String dialectName() {
    return text.dialectName();
  }

  public String data() {
    return text.data();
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
