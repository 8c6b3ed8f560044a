package dev.heddle.ir.type;

/** A type of an unregistered dialect, kept as text. */
public final class OpaqueType extends Type {
  private final OpaqueText text;

  private OpaqueType(OpaqueText text) {
    super(text.dialectName(), text.data());
    this.text = text;
  }

  public static OpaqueType of(String dialectName, String data) {
    return unique(new OpaqueType(new OpaqueText(dialectName, data)));
  }

  public String dialectName() {
    return text.dialectName();
  }

  public String data() {
    return text.data();
  }

  @Override
  public void print(TextSink out) {
    text.print(out.text('!'));
  }
}
