package dev.heddle.dialects.indices;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.List;

/** An index that is either written into an op or computed at run time. */
public sealed interface MixedIndex {
  /** A literal. */
  record Static(long value) implements MixedIndex {}

  /** An operand of type {@code index}. */
  record Dynamic(Value value) implements MixedIndex {}

  static MixedIndex of(long value) {
    return new Static(value);
  }

  static MixedIndex of(Value value) {
    return new Dynamic(value);
  }

  /** The literal, or {@link ShapedType#DYNAMIC} for an operand. */
  default long extent() {
    return this instanceof Static(long value) ? value : ShapedType.DYNAMIC;
  }

  /** This index, as a literal if it is the result of a constant op. */
  default MixedIndex folded() {
    return this instanceof Dynamic(Value value)
            && value.constant() instanceof IntegerAttr constant
            && constant.value() != ShapedType.DYNAMIC
        ? of(constant.value())
        : this;
  }

  /** Reports this index as the next result of a fold; returns true, for the fold to return. */
  default boolean foldTo(Folder folder) {
    return this instanceof Dynamic(Value value)
        ? folder.to(value)
        : folder.to(IntegerAttr.index(extent()));
  }

  /** This index as a value; a literal gets a new constant. */
  default Value materialize(Builder builder) {
    return this instanceof Dynamic(Value value) ? value : Arith.index(builder, extent());
  }

  static List<Value> materialize(Builder builder, List<MixedIndex> indices) {
    List<Value> values = new ArrayList<>(indices.size());
    for (MixedIndex index : indices) {
      values.add(index.materialize(builder));
    }
    return values;
  }
}
