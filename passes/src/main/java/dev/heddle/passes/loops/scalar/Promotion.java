package dev.heddle.passes.loops.scalar;

import dev.heddle.analysis.dependence.Access;
import dev.heddle.analysis.dependence.Accesses;
import dev.heddle.analysis.dependence.Dependence;
import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.core.CheckBounds;
import dev.heddle.dialects.scf.For;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.passes.loops.edit.LoopEdits;
import dev.heddle.passes.loops.edit.Nesting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Loads once, in front of a loop, an element that every iteration loads or stores, and carries its
 * value. The store follows the loop, unless a fault could end the loop with memory in view.
 */
final class Promotion {
  private final LinearForms forms = new LinearForms();
  private For loop;

  private Promotion(For loop) {
    this.loop = loop;
  }

  static boolean run(For loop) {
    return new Promotion(loop).run();
  }

  private boolean run() {
    List<List<Slot>> groups = invariantGroups();
    if (groups.isEmpty()) {
      return false;
    }
    Accesses accesses = new Accesses(loop, forms);
    groups.removeIf(group -> !accesses.isComplete() || isDisturbed(group, accesses));
    if (groups.isEmpty()) {
      return false;
    }
    boolean quiet = Nesting.isQuietThroughout(loop);
    LoopEdits.skipIfEmpty(loop, forms);
    for (List<Slot> group : groups) {
      promote(group, quiet);
    }
    return true;
  }

  /** The slots in the loop's own block whose place is fixed, grouped by that place. */
  private List<List<Slot>> invariantGroups() {
    List<List<Slot>> groups = new ArrayList<>();
    for (Operation op : loop.body().entry()) {
      if (op instanceof CheckBounds check && !anyInside(check.indices())) {
        // It may be all that keeps a later fixed access in bounds.
        return List.of();
      }
      if (Slot.of(op, forms) instanceof Slot slot
          && !anyInside(slot.access().indices())
          && !slot.access().memref().isDefinedInside(loop)) {
        groupOf(slot, groups).add(slot);
      }
    }
    return groups;
  }

  private static List<Slot> groupOf(Slot slot, List<List<Slot>> groups) {
    for (List<Slot> group : groups) {
      if (group.getFirst().coincidesWith(slot)) {
        return group;
      }
    }
    groups.add(new ArrayList<>());
    return groups.getLast();
  }

  private boolean anyInside(List<Value> values) {
    for (Value value : values) {
      if (value.isDefinedInside(loop)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an access that is not in the group may touch its element, with a write on one side. */
  private boolean isDisturbed(List<Slot> group, Accesses accesses) {
    Set<Operation> members = new HashSet<>();
    boolean writes = false;
    for (Slot slot : group) {
      members.add(slot.op());
      writes |= slot.writes();
    }
    Slot first = group.getFirst();
    // Described outside the loop, so that a promise about the loop's iterations does not apply.
    for (Access other : accesses.all()) {
      if (!members.contains(other.op())
          && (writes || other.writes())
          && first.place().mayMeet(other)
          && Dependence.between(first.place(), other).isPossible()) {
        return true;
      }
    }
    return false;
  }

  private void promote(List<Slot> group, boolean delaysStore) {
    Slot first = group.getFirst();
    Value current = first.load(Builder.before(loop), first.access().indices());
    Slot lastStore = null;
    for (Slot slot : group) {
      lastStore = slot.writes() ? slot : lastStore;
    }
    if (lastStore != null) {
      loop = LoopEdits.carryMore(loop, List.of(current));
      current = loop.carried().getLast();
    }
    for (Slot slot : group) {
      if (!slot.writes()) {
        slot.op().replaceWith(current);
      } else {
        current = slot.value();
        if (delaysStore && slot.op() != Objects.requireNonNull(lastStore).op()) {
          slot.op().erase();
        }
      }
    }
    if (lastStore != null) {
      loop.body().entry().terminator().setOperand(loop.resultCount() - 1, current);
      if (delaysStore) {
        Builder.after(loop).insert(lastStore.op()).setOperand(0, loop.results().getLast());
      }
    }
  }
}
