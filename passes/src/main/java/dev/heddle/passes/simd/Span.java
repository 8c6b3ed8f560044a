package dev.heddle.passes.simd;

import dev.heddle.ir.Value;
import dev.heddle.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;

/** A run of lanes that one register may hold. */
record Span(int start, int lanes) {
  /** Cuts each row of a vector into runs of a power of two lanes, none longer than {@code most}. */
  static List<Span> cut(VectorType type, int most) {
    int row = 1;
    for (int dimension = type.rank() - 1; dimension >= 0 && row == 1; dimension--) {
      row = (int) type.dim(dimension);
    }
    List<Span> spans = new ArrayList<>();
    for (int start = 0; start < type.elementCount(); start = spans.getLast().end()) {
      spans.add(new Span(start, Math.min(most, Integer.highestOneBit(row - start % row))));
    }
    return spans;
  }

  int end() {
    return start + lanes;
  }

  /** The type of these lanes of a vector, or of so many copies of a scalar. */
  VectorType of(Value value) {
    return Rows.of(lanes, Rows.element(value));
  }
}
