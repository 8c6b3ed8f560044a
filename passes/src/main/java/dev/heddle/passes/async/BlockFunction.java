package dev.heddle.passes.async;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.Type;
import dev.heddle.passes.outline.Outliner;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The function that runs one block of a parallel loop. It takes the block's number and size; the
 * trip counts, lower bounds, upper bounds and steps of all dimensions; and what the body captures.
 */
final class BlockFunction {
  private final Parallel loop;
  private final int rank;

  /** The number of innermost dimensions that every block covers in full. */
  private final int whole;

  private final FuncOp function;

  /** What a caller passes after the block's number. */
  private final List<Value> arguments = new ArrayList<>();

  private final List<Value> constants = new ArrayList<>();
  private final Mapping captured = new Mapping();
  private final List<Value> trips = new ArrayList<>();
  private final List<Value> lowerBounds = new ArrayList<>();
  private final List<Value> steps = new ArrayList<>();

  /** The coordinates of the block's first and last iteration, and each of the latter plus one. */
  private record Extent(List<Value> first, List<Value> last, List<Value> ends) {}

  /** Whether the outer loops are at the block's first and last coordinates. */
  private record Edges(Value atFirst, Value atLast) {}

  /** Where the inner loops start, if there are any. */
  private final @Nullable Value zero;

  private final Value one;

  BlockFunction(
      Parallel loop, List<Value> outerTrips, Value size, int whole, NumberedFunctions functions) {
    this.loop = loop;
    this.rank = outerTrips.size();
    this.whole = whole;
    arguments.add(size);
    arguments.addAll(outerTrips);
    arguments.addAll(loop.lowerBounds());
    arguments.addAll(loop.upperBounds());
    arguments.addAll(loop.steps());
    int firstCapture = arguments.size();
    for (Value capture : Outliner.capturesInsideOut(loop.body())) {
      (capture.constant() == null ? arguments : constants).add(capture);
    }
    List<Type> parameters = new ArrayList<>(Value.typesOf(arguments));
    parameters.addFirst(IndexType.INDEX);
    String stem = whole > 0 ? "parallel_compute_fn_with_aligned_loops" : "parallel_compute_fn";
    function = functions.declare(stem, parameters, List.of(), loop.location());
    Block entry = function.addEntryBlock();
    for (int i = firstCapture; i < arguments.size(); i++) {
      captured.put(arguments.get(i), entry.argument(1 + i));
    }
    Builder builder = Builder.atEnd(entry, loop.location());
    zero = rank > 1 ? Arith.index(builder, 0) : null;
    one = Arith.index(builder, 1);
    receive(builder, 1, trips);
    receive(builder, 1 + rank, lowerBounds);
    receive(builder, 1 + 3 * rank, steps);
    nest(builder, extent(builder, entry.argument(0), entry.argument(1)), List.of(), null);
    Func.returnOp(builder, List.of());
  }

  Dispatch dispatch() {
    return new Dispatch(function, arguments);
  }

  /** Takes one argument for each dimension, or the constant that it is known to be. */
  private void receive(Builder builder, int from, List<Value> received) {
    for (int i = from; i < from + rank; i++) {
      received.add(
          Arith.intValue(arguments.get(i)) instanceof Long known
              ? Arith.index(builder, known)
              : function.parameters().get(1 + i));
    }
  }

  static Value product(Builder builder, List<Value> factors) {
    Value product = factors.getFirst();
    for (Value factor : factors.subList(1, factors.size())) {
      product = Arith.muli(builder, product, factor);
    }
    return product;
  }

  private Extent extent(Builder builder, Value block, Value size) {
    Value total = product(builder, trips);
    Value from = Arith.muli(builder, block, size);
    Value to = Arith.minsi(builder, Arith.addi(builder, from, size), total);
    Value lastNumber = Arith.subi(builder, to, one);
    Extent extent =
        new Extent(coordinates(builder, from), coordinates(builder, lastNumber), new ArrayList<>());
    for (Value coordinate : extent.last) {
      extent.ends.add(Arith.addi(builder, coordinate, one));
    }
    return extent;
  }

  private List<Value> coordinates(Builder builder, Value number) {
    List<Value> coordinates = new ArrayList<>();
    Value rest = number;
    for (Value count : trips.reversed()) {
      coordinates.addFirst(Arith.remsi(builder, rest, count));
      rest = Arith.divsi(builder, rest, count);
    }
    return coordinates;
  }

  /** Builds the loops from the dimension after {@code point} inwards, and then the body. */
  private void nest(Builder builder, Extent extent, List<Value> point, @Nullable Edges outer) {
    int dimension = point.size();
    if (dimension == rank) {
      for (Value constant : constants) {
        builder.copy(Objects.requireNonNull(constant.definer()), captured);
      }
      builder.copyBody(loop.body().entry(), point, captured);
      return;
    }
    Value from = extent.first.get(dimension);
    Value to = extent.ends.get(dimension);
    if (outer != null && zero != null) {
      boolean isWhole = dimension >= rank - whole;
      from = isWhole ? zero : Arith.select(builder, outer.atFirst, from, zero);
      to =
          isWhole
              ? trips.get(dimension)
              : Arith.select(builder, outer.atLast, to, trips.get(dimension));
    }
    Scf.loop(
        builder,
        from,
        to,
        one,
        (inside, coordinate) -> {
          Value offset = Arith.muli(inside, coordinate, steps.get(dimension));
          List<Value> longer = new ArrayList<>(point);
          longer.add(Arith.addi(inside, lowerBounds.get(dimension), offset));
          Value atFirst =
              Arith.cmpi(inside, CmpIPredicate.EQ, coordinate, extent.first.get(dimension));
          Value atLast =
              Arith.cmpi(inside, CmpIPredicate.EQ, coordinate, extent.last.get(dimension));
          nest(
              inside,
              extent,
              longer,
              outer == null
                  ? new Edges(atFirst, atLast)
                  : new Edges(
                      Arith.andi(inside, atFirst, outer.atFirst),
                      Arith.andi(inside, atLast, outer.atLast)));
        });
  }
}
