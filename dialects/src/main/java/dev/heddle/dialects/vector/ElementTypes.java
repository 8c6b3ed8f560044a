package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.type.VectorType;
import java.util.Collections;
import java.util.List;

/** The types of all the elements of a vector, which the text leaves out. */
final class ElementTypes implements Directive {
  private static final int MAX_ELEMENTS = 1 << 20;

  /** Checks that {@code elements} are as many as a vector has, and of its element type. */
  static void verify(Operation op, Value vector, List<Value> elements) {
    VectorType type = vector.type(VectorType.class);
    if (elements.size() != type.elementCount()) {
      throw op.error("has " + elements.size() + " elements, which does not match " + type);
    }
    for (Value element : elements) {
      Elements.requireType(op, "element", element, type.elementType());
    }
  }

  @Override
  public void parse(Parser parser, List<Slot> slots) {
    if (!(slots.get(0).types().getFirst() instanceof VectorType vector
        && vector.elementCount() <= MAX_ELEMENTS)) {
      throw parser.error(
          parser.previousEnd(), "expected a vector of at most " + MAX_ELEMENTS + " elements");
    }
    slots.get(1).setTypes(Collections.nCopies((int) vector.elementCount(), vector.elementType()));
  }

  @Override
  public void print(Printer printer, List<Slot> slots) {}
}
