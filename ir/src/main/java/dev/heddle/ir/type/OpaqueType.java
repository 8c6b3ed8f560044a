package dev.heddle.ir.type;

/** A type of an unregistered dialect, kept as text. */
public final class OpaqueType extends Type {
  private final OpaqueText text;

  private OpaqueType(OpaqueText text) {
    super(text.dialectName(), text.parts());
    this.text = text;
  }

  public static OpaqueType of(OpaqueText text) {
    return unique(new OpaqueType(text));
  }

  public OpaqueText text() {
    return text;
  }

  /** Only its dialect can tell, and MLIR refuses where it does not know that dialect either. */
  @Override
  public boolean isVectorElement() {
    return text.official();
  }

  @Override
  public boolean isMemRefElement() {
    return text.official();
  }

  @Override
  public void print(TextSink out) {
    text.print(out.text('!'));
  }
}
