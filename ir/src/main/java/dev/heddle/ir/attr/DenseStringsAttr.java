package dev.heddle.ir.attr;

import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.TextSink;
import java.util.Collections;
import java.util.List;

/** A constant whose elements are strings. */
public final class DenseStringsAttr extends DenseAttr {
  private final List<String> values;

  private DenseStringsAttr(ShapedType type, List<String> values) {
    super(type, values.size() == 1, values);
    this.values = values;
  }

  /** From all elements, or one for a splat. */
  public static DenseStringsAttr of(ShapedType type, List<String> values) {
    checkCount(type, values.size());
    boolean splat =
        !values.isEmpty() && Collections.frequency(values, values.get(0)) == values.size();
    return unique(new DenseStringsAttr(type, splat ? List.of(values.get(0)) : List.copyOf(values)));
  }

  public String get(long index) {
    return values.get(slot(index));
  }

  @Override
  void printElement(int slot, TextSink out) {
    out.quoted(values.get(slot));
  }
}
