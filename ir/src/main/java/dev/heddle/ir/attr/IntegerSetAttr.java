package dev.heddle.ir.attr;

import dev.heddle.ir.affine.IntegerSet;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;

/** An integer set as an attribute. */
public final class IntegerSetAttr extends UniquedAttr {
  private final IntegerSet value;

  private IntegerSetAttr(IntegerSet value) {
    super(value);
    this.value = value;
  }

  public static IntegerSetAttr of(IntegerSet value) {
    return unique(new IntegerSetAttr(value));
  }

  public IntegerSet value() {
    return value;
  }

  @Override
  public void print(TextSink out) {
    out.text("affine_set<").text(value.toString()).text('>');
  }
}
