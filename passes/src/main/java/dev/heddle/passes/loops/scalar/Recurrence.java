package dev.heddle.passes.loops.scalar;

import dev.heddle.analysis.dependence.Access;
import dev.heddle.analysis.dependence.Accesses;
import dev.heddle.analysis.dependence.Aliasing;
import dev.heddle.analysis.index.LinearForm;
import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.vector.VectorAccess;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.passes.loops.edit.LoopEdits;
import dev.heddle.passes.loops.edit.Nesting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Hands a stored value to the next iteration in a register, where that iteration would load it. */
final class Recurrence {
  private Recurrence() {}

  static boolean carry(For loop) {
    LinearForms forms = new LinearForms();
    if (Nesting.step(loop) == 0 || !Nesting.isInnermost(loop) || !Nesting.isQuietThroughout(loop)) {
      return false;
    }
    List<Slot> slots = new ArrayList<>();
    for (Operation op : loop.body().entry()) {
      if (Slot.of(op, forms) instanceof Slot slot && !(op instanceof VectorAccess)) {
        slots.add(slot);
      }
    }
    for (Slot store : slots) {
      for (Slot load : slots) {
        if (store.writes()
            && !load.writes()
            && feeds(store, load, loop)
            && isOnlyWriter(store, loop, forms)) {
          carry(carry(loop, store, load, forms));
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the load of the next iteration is from where the store of this one goes. */
  private static boolean feeds(Slot store, Slot load, For loop) {
    List<LinearForm> stored = store.place().subscripts();
    List<LinearForm> loaded = load.place().subscripts();
    Value counter = loop.inductionVariable();
    if (store.place().base() != load.place().base()
        || stored == null
        || loaded == null
        || stored.equals(loaded)
        || load.access().memref() != load.place().base()) {
      return false;
    }
    for (int dim = 0; dim < stored.size(); dim++) {
      for (Value atom : loaded.get(dim).atoms()) {
        if (atom != counter && atom.isDefinedInside(loop)) {
          return false;
        }
      }
      if (!loaded
          .get(dim)
          .substitute(counter, LinearForm.of(counter).plus(Nesting.step(loop)))
          .equals(stored.get(dim))) {
        return false;
      }
    }
    return !load.place().base().isDefinedInside(loop);
  }

  private static boolean isOnlyWriter(Slot store, For loop, LinearForms forms) {
    for (Access access : new Accesses(loop, forms).all()) {
      if (access.writes()
          && access.op() != store.op()
          && Aliasing.of(access.base(), store.place().base()) != Aliasing.DISJOINT) {
        return false;
      }
    }
    return true;
  }

  private static For carry(For loop, Slot store, Slot load, LinearForms forms) {
    LoopEdits.skipIfEmpty(loop, forms);
    Builder builder = Builder.before(loop);
    List<Value> first = new ArrayList<>();
    for (LinearForm subscript : Objects.requireNonNull(load.place().subscripts())) {
      first.add(
          subscript
              .substitute(loop.inductionVariable(), LinearForm.of(loop.lowerBound()))
              .materialize(builder));
    }
    For carrying = LoopEdits.carryMore(loop, List.of(load.load(builder, first)));
    load.op().replaceWith(carrying.carried().getLast());
    carrying.body().entry().terminator().setOperand(carrying.resultCount() - 1, store.value());
    return carrying;
  }
}
