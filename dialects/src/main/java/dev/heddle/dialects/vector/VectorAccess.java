package dev.heddle.dialects.vector;

import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.VectorType;
import java.util.List;

/** An operation that reads a vector from a memref or tensor, or writes one to it. */
public interface VectorAccess extends IndexedAccess, HasEffects {
  Value base();

  @Override
  default Value memref() {
    return base();
  }

  /** Returns the vector that is read or written. */
  Value value();

  default boolean isRead() {
    return value().definer() == this;
  }

  default VectorType vectorType() {
    return value().type(VectorType.class);
  }

  default ShapedType baseType() {
    return base().type(ShapedType.class);
  }

  @Override
  default List<Effect> effects() {
    if (!(base().type() instanceof MemRefType)) {
      return List.of();
    }
    return List.of(isRead() ? Effect.read(base()) : Effect.write(base()));
  }
}
