package dev.heddle.ir.type;

/** The unit type. */
public final class NoneType extends Type {
  public static final NoneType NONE = new NoneType();

  private NoneType() {}

  @Override
  public void print(TextSink out) {
    out.text("none");
  }
}
