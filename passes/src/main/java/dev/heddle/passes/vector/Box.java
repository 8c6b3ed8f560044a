package dev.heddle.passes.vector;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.dialects.vector.DirectAccess;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.TypeRules;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A box of elements of a memref, which is read and written by rows where those are contiguous, and
 * element by element otherwise. As a value it has one dimension for each of its own, followed by
 * those of the memref's elements; without any it is a scalar.
 */
final class Box {
  private final Value memref;
  private final List<Value> origin;
  private final int[] dims;
  private final Type type;
  private final @Nullable Value mask;

  /** For each dimension that may be cut short, how many elements are accessed at most. */
  private final @Nullable Value[] room;

  private final boolean byRows;

  /**
   * Describes a box that lies inside its memref.
   *
   * @param dims the dimensions of the memref that the box extends along, in ascending order
   * @param mask has the dimensions of the box
   */
  Box(Value memref, List<Value> origin, int[] dims, Type type, @Nullable Value mask) {
    this.memref = memref;
    this.origin = origin;
    this.dims = dims;
    this.type = type;
    this.mask = mask;
    this.room = new Value[dims.length];
    MemRefType memory = memref.type(MemRefType.class);
    this.byRows =
        dims.length > 0
            && dims[dims.length - 1] == memory.rank() - 1
            && hasContiguousScalars(memory);
  }

  static boolean hasContiguousScalars(MemRefType type) {
    return !(type.elementType() instanceof VectorType) && DirectAccess.hasUnitStride(type);
  }

  /** Leaves out what lies past the memref's end along one of the box's dimensions. */
  void clip(Builder builder, int dimension) {
    Value size = Memref.dim(builder, memref, Arith.index(builder, dims[dimension]));
    limit(builder, dimension, Arith.subi(builder, size, origin.get(dims[dimension])));
  }

  /** Leaves out all but the first {@code count} elements along one of the box's dimensions. */
  void limit(Builder builder, int dimension, Value count) {
    if (!(Arith.intValue(count) instanceof Long known && known >= extent(dimension))) {
      room[dimension] =
          room[dimension] instanceof Value earlier ? Arith.minsi(builder, earlier, count) : count;
    }
  }

  /** Reads the box. What is left out comes from {@code fallback}, one element or a whole box. */
  Value read(Builder builder, Value fallback) {
    Value fits = fitsWhole(builder);
    return fits == null
        ? readParts(builder, fallback)
        : branch(
                builder,
                fits,
                List.of(type),
                inside -> List.of(unclipped().readParts(inside, fallback)),
                inside -> List.of(readParts(inside, fallback)))
            .getFirst();
  }

  void write(Builder builder, Value value) {
    Value fits = fitsWhole(builder);
    if (fits == null) {
      writeParts(builder, value);
    } else {
      branch(
          builder,
          fits,
          List.of(),
          inside -> unclipped().writeParts(inside, value),
          inside -> writeParts(inside, value));
    }
  }

  /** Returns the test for plain accesses to the whole box, or null if a test would gain nothing. */
  private @Nullable Value fitsWhole(Builder builder) {
    Value fits = null;
    for (int i = 0; mask == null && i < dims.length; i++) {
      fits = Masks.both(builder, fits, isInside(builder, i, MixedIndex.of(extent(i) - 1)));
    }
    return fits;
  }

  private Box unclipped() {
    return new Box(memref, origin, dims, type, mask);
  }

  private Value readParts(Builder builder, Value fallback) {
    return parts()
        .collect(
            builder,
            type,
            (outside, point) -> {
              Value other = fallbackAt(outside, fallback, point);
              return branch(
                      outside,
                      isAccessed(outside, point),
                      List.of(other.type()),
                      inside -> List.of(load(inside, point, other)),
                      inside -> List.of(other))
                  .getFirst();
            });
  }

  private Value fallbackAt(Builder builder, Value fallback, List<MixedIndex> point) {
    if (fallback.type() == type) {
      return Positions.extract(builder, fallback, point);
    }
    return byRows ? Vector.broadcast(builder, Positions.rowType(type), fallback) : fallback;
  }

  private Value load(Builder builder, List<MixedIndex> point, Value other) {
    List<Value> subscripts = subscripts(builder, point);
    if (!byRows) {
      return Memref.load(builder, memref, subscripts);
    }
    Value lanes = lanes(builder, point);
    return lanes == null
        ? Vector.load(builder, other.type(), memref, subscripts)
        : Vector.maskedload(builder, memref, subscripts, lanes, other);
  }

  private List<Value> writeParts(Builder builder, Value value) {
    parts()
        .forEach(
            builder,
            (outside, point) ->
                branch(
                    outside,
                    isAccessed(outside, point),
                    List.of(),
                    inside -> store(inside, point, value),
                    inside -> List.of()));
    return List.of();
  }

  private List<Value> store(Builder builder, List<MixedIndex> point, Value value) {
    List<Value> subscripts = subscripts(builder, point);
    Value part = Positions.extract(builder, value, point);
    if (!byRows) {
      return Memref.store(builder, part, memref, subscripts).results();
    }
    Value lanes = lanes(builder, point);
    return (lanes == null
            ? Vector.store(builder, part, memref, subscripts)
            : Vector.maskedstore(builder, memref, subscripts, lanes, part))
        .results();
  }

  private Nest parts() {
    return Nest.overLeading(type, byRows ? dims.length - 1 : dims.length);
  }

  private long extent(int dimension) {
    return ((VectorType) type).dim(dimension);
  }

  private List<Value> subscripts(Builder builder, List<MixedIndex> point) {
    List<Value> subscripts = new ArrayList<>(origin);
    for (int i = 0; i < point.size(); i++) {
      subscripts.set(
          dims[i], Arith.addi(builder, origin.get(dims[i]), point.get(i).materialize(builder)));
    }
    return subscripts;
  }

  private @Nullable Value isInside(Builder builder, int dimension, MixedIndex index) {
    return room[dimension] instanceof Value bound ? Masks.isBelow(builder, index, bound) : null;
  }

  /** Returns whether a row or an element is touched at all. */
  private @Nullable Value isAccessed(Builder builder, List<MixedIndex> point) {
    Value accessed = byRows ? null : Masks.part(builder, mask, point);
    for (int i = 0; i < point.size(); i++) {
      accessed = Masks.both(builder, accessed, isInside(builder, i, point.get(i)));
    }
    return accessed;
  }

  /** Returns which lanes of a row are touched. */
  private @Nullable Value lanes(Builder builder, List<MixedIndex> point) {
    Value inside =
        room[dims.length - 1] instanceof Value bound
            ? Vector.createMask(builder, TypeRules.mask(Positions.rowType(type)), List.of(bound))
            : null;
    return Masks.both(builder, Masks.part(builder, mask, point), inside);
  }

  /** Builds a conditional, or only the branch that is known to be taken. */
  private static List<Value> branch(
      Builder builder,
      @Nullable Value condition,
      List<Type> types,
      Function<Builder, List<Value>> then,
      Function<Builder, List<Value>> otherwise) {
    if (condition == null || condition.constant() == IntegerAttr.TRUE) {
      return then.apply(builder);
    }
    return condition.constant() == IntegerAttr.FALSE
        ? otherwise.apply(builder)
        : Scf.branch(builder, condition, types, then, otherwise).results();
  }
}
