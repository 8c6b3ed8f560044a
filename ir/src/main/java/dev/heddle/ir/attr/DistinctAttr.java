package dev.heddle.ir.attr;

import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;

/** An attribute that equals no other, whatever it refers to. */
public final class DistinctAttr extends UniquedAttr {
  private final Attribute referenced;

  private DistinctAttr(Attribute referenced) {
    super(new Object());
    this.referenced = referenced;
  }

  /** A new attribute on every call. */
  public static DistinctAttr create(Attribute referenced) {
    return new DistinctAttr(referenced);
  }

  public Attribute referenced() {
    return referenced;
  }

  @Override
  public void print(TextSink out) {
    out.text("distinct[").number(out.distinctNumber(this)).text("]<");
    if (referenced != UnitAttr.UNIT) {
      out.attribute(referenced);
    }
    out.text('>');
  }
}
