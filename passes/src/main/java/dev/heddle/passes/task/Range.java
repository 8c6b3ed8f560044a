package dev.heddle.passes.task;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.core.Mark;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** The values that one induction variable of a loop nest takes. */
record Range(Value from, Value to, Value step) {
  /** Builds one iteration of a nest, and returns the values to carry into the next. */
  @FunctionalInterface
  interface Body {
    List<Value> build(Builder builder, List<Value> point, List<Value> carried);
  }

  static List<Range> of(Parallel loop) {
    List<Range> ranges = new ArrayList<>();
    for (int i = 0; i < loop.steps().size(); i++) {
      ranges.add(
          new Range(loop.lowerBounds().get(i), loop.upperBounds().get(i), loop.steps().get(i)));
    }
    return ranges;
  }

  /** Builds the number of values, which folds to a constant if the bounds are. */
  Value count(Builder builder) {
    Value length = Arith.maxsi(builder, Arith.subi(builder, to, from), Arith.index(builder, 0));
    return divideUp(builder, length, step);
  }

  /** Builds the number of points of a nest. */
  static Value count(Builder builder, List<Range> ranges) {
    Value count = Arith.index(builder, 1);
    for (Range range : ranges) {
      count = Arith.muli(builder, count, range.count(builder));
    }
    return count;
  }

  static Value divideUp(Builder builder, Value dividend, Value divisor) {
    Value slack = Arith.subi(builder, divisor, Arith.index(builder, 1));
    return Arith.divsi(builder, Arith.addi(builder, dividend, slack), divisor);
  }

  /** Builds the range of the values with the numbers from {@code first} up to {@code end}. */
  Range part(Builder builder, Value first, Value end) {
    return new Range(valueAt(builder, first), valueAt(builder, end), step);
  }

  private Value valueAt(Builder builder, Value number) {
    return Arith.addi(builder, from, Arith.muli(builder, number, step));
  }

  /** Builds one {@code scf.for} for each range, and returns what the last iteration yields. */
  static List<Value> nest(
      Builder builder, List<Range> ranges, boolean independent, List<Value> inits, Body body) {
    return nest(builder, ranges, independent, List.of(), inits, body);
  }

  private static List<Value> nest(
      Builder builder,
      List<Range> ranges,
      boolean independent,
      List<Value> outer,
      List<Value> inits,
      Body body) {
    if (outer.size() == ranges.size()) {
      return body.build(builder, outer, inits);
    }
    Range range = ranges.get(outer.size());
    For loop =
        Scf.loop(
            builder,
            range.from,
            range.to,
            range.step,
            inits,
            (inside, variable, carried) -> {
              List<Value> point = new ArrayList<>(outer);
              point.add(variable);
              return nest(inside, ranges, independent, point, carried, body);
            });
    if (independent) {
      Mark.INDEPENDENT.putOn(loop);
    }
    return loop.results();
  }
}
