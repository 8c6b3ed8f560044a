package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;

/** An attribute that means something by being present. */
public final class UnitAttr extends UniquedAttr {
  public static final UnitAttr UNIT = new UnitAttr();

  private UnitAttr() {}

  @Override
  public void print(TextSink out) {
    out.text("unit");
  }
}
