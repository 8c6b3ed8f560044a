package dev.heddle.passes.simd;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The number of a lane: a constant, perhaps added to an {@code index} value. */
record Position(@Nullable Value variable, long offset) {
  static final Position FIRST = of(0);

  static Position of(long offset) {
    return new Position(null, offset);
  }

  Position plus(long more) {
    return new Position(variable, offset + more);
  }

  Position plus(Builder builder, Value more) {
    return new Position(variable == null ? more : Arith.addi(builder, variable, more), offset);
  }

  Position times(Builder builder, long factor) {
    return new Position(
        variable == null || factor == 1
            ? variable
            : Arith.muli(builder, variable, Arith.index(builder, factor)),
        offset * factor);
  }

  Value value(Builder builder) {
    if (variable == null) {
      return Arith.index(builder, offset);
    }
    return offset == 0 ? variable : Arith.addi(builder, variable, Arith.index(builder, offset));
  }

  /** Returns the subscripts that lie so many elements further along the last dimension. */
  List<Value> past(Builder builder, List<Value> subscripts) {
    List<Value> moved = new ArrayList<>(subscripts);
    moved.add(plus(builder, moved.removeLast()).value(builder));
    return moved;
  }
}
