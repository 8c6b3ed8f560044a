package dev.heddle.passes.vector;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.vector.ConstantMask;
import dev.heddle.dialects.vector.CreateMask;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds and combines masks. A null mask or condition is true everywhere. */
final class Masks {
  private Masks() {}

  static @Nullable Value both(Builder builder, @Nullable Value first, @Nullable Value second) {
    if (first == null || second == null) {
      return first == null ? second : first;
    }
    return Arith.andi(builder, first, second);
  }

  static @Nullable Value part(Builder builder, @Nullable Value mask, List<MixedIndex> position) {
    return mask == null ? null : Positions.extract(builder, mask, position);
  }

  static Value select(Builder builder, @Nullable Value mask, Value chosen, Value other) {
    return mask == null ? chosen : Arith.select(builder, mask, chosen, other);
  }

  static Value isBelow(Builder builder, MixedIndex index, Value bound) {
    return Arith.cmpi(builder, CmpIPredicate.SLT, index.materialize(builder), bound);
  }

  /** Returns the bound in each dimension of a mask that is made from bounds, or else none. */
  static List<Value> boundsOf(Builder builder, Value mask) {
    if (!(mask.definer() instanceof ConstantMask constant)) {
      return mask.definer() instanceof CreateMask created ? created.bounds() : List.of();
    }
    List<Value> bounds = new ArrayList<>();
    for (long bound : constant.bounds()) {
      bounds.add(Arith.index(builder, bound));
    }
    return bounds;
  }

  /** Builds, row by row, a mask that is made from bounds. */
  static Value lower(Builder builder, Value mask) {
    List<Value> bounds = boundsOf(builder, mask);
    VectorType type = mask.type(VectorType.class);
    if (type.rank() == 0) {
      return Vector.broadcast(builder, type, isBelow(builder, MixedIndex.of(0), bounds.getFirst()));
    }
    Value row = Vector.createMask(builder, Positions.rowType(type), List.of(bounds.getLast()));
    Value empty = Arith.zero(builder, row.type());
    return Nest.assemble(
        builder,
        type,
        (inside, point) -> {
          Value within = null;
          for (int i = 0; i < point.size(); i++) {
            within = both(inside, within, isBelow(inside, point.get(i), bounds.get(i)));
          }
          return select(inside, within, row, empty);
        });
  }
}
