package dev.heddle.passes.simd;

import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import java.util.List;
import java.util.function.BiConsumer;

/** A way to visit the lanes of vectors: written out over scalars, or as a loop over arrays. */
interface LaneLoop {
  /** Builds the code for one position, and returns the values to carry to the next. */
  @FunctionalInterface
  interface Body {
    List<Value> build(Builder builder, Position position, List<Value> carried);
  }

  /** Returns a lane of an operand of the op being lowered. */
  Value get(Builder builder, Value vector, Position position);

  /** Defines a lane of a result of the op being lowered. */
  void set(Builder builder, Value vector, Position position, Value scalar);

  /** Visits a range of positions in order, and returns what the last visit carries out. */
  List<Value> repeat(Builder builder, long from, long to, List<Value> carried, Body body);

  default void forEach(Builder builder, long from, long to, BiConsumer<Builder, Position> action) {
    repeat(
        builder,
        from,
        to,
        List.of(),
        (inside, position, carried) -> {
          action.accept(inside, position);
          return carried;
        });
  }
}
