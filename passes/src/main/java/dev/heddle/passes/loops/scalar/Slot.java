package dev.heddle.passes.loops.scalar;

import dev.heddle.analysis.dependence.Access;
import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.dialects.memref.Load;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.memref.Store;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.dialects.vector.VectorAccess;
import dev.heddle.dialects.vector.VectorLoad;
import dev.heddle.dialects.vector.VectorStore;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plain load or store, of a scalar or a whole vector: an access that a register can stand in for.
 *
 * @param place the element, with subscripts that may refer to the counters of any loop around it
 */
record Slot(Operation op, Access place) {
  static @Nullable Slot of(Operation op, LinearForms forms) {
    boolean writes = op instanceof Store || op instanceof VectorStore;
    if (!writes && !(op instanceof Load || op instanceof VectorLoad)) {
      return null;
    }
    return new Slot(op, Access.of(op, ((IndexedAccess) op).memref(), writes, op, forms));
  }

  boolean writes() {
    return place.writes();
  }

  /** What is loaded or stored. */
  Value value() {
    return writes() ? op.operand(0) : op.result(0);
  }

  IndexedAccess access() {
    return (IndexedAccess) op;
  }

  boolean coincidesWith(Slot other) {
    return value().type() == other.value().type()
        && (place.coincidesWith(other.place)
            || (access().memref() == other.access().memref()
                && access().indices().equals(other.access().indices())));
  }

  /** Builds a load of this slot's type, at the given subscripts of its memref. */
  Value load(Builder builder, List<Value> indices) {
    Value memref = access().memref();
    return op instanceof VectorAccess
        ? Vector.load(builder, value().type(), memref, indices)
        : Memref.load(builder, memref, indices);
  }
}
