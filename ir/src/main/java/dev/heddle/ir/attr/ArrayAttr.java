package dev.heddle.ir.attr;

import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;
import java.util.List;

/** A list of attributes. */
public final class ArrayAttr extends UniquedAttr {
  public static final ArrayAttr EMPTY = of(List.of());

  private final List<Attribute> elements;

  private ArrayAttr(List<Attribute> elements) {
    super(elements);
    this.elements = elements;
  }

  public static ArrayAttr of(List<? extends Attribute> elements) {
    return unique(new ArrayAttr(List.copyOf(elements)));
  }

  public List<Attribute> elements() {
    return elements;
  }

  public int size() {
    return elements.size();
  }

  public Attribute get(int index) {
    return elements.get(index);
  }

  @Override
  public void print(TextSink out) {
    out.text('[');
    for (int i = 0; i < elements.size(); i++) {
      out.text(i > 0 ? ", " : "").compactAttribute(elements.get(i));
    }
    out.text(']');
  }
}
