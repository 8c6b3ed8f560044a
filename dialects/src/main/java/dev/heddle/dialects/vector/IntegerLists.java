package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Array attributes whose elements are integers of one type, such as {@code [0, 4]}. */
final class IntegerLists {
  private IntegerLists() {}

  static ArrayAttr of(long[] values) {
    List<Attribute> elements = new ArrayList<>();
    for (long value : values) {
      elements.add(IntegerAttr.i64(value));
    }
    return ArrayAttr.of(elements);
  }

  static ArrayAttr of(boolean[] values) {
    List<Attribute> elements = new ArrayList<>();
    for (boolean value : values) {
      elements.add(IntegerAttr.of(value));
    }
    return ArrayAttr.of(elements);
  }

  static ArrayAttr ones(int count) {
    return ArrayAttr.of(Collections.nCopies(count, IntegerAttr.i64(1)));
  }

  static long[] values(ArrayAttr list) {
    long[] values = new long[list.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = ((IntegerAttr) list.get(i)).value();
    }
    return values;
  }

  static void require(Operation op, String name, ArrayAttr list, Type element) {
    for (Attribute entry : list.elements()) {
      if (!(entry instanceof IntegerAttr integer && integer.type() == element)) {
        throw op.error("needs attribute '" + name + "' to be an array of " + element);
      }
    }
  }
}
