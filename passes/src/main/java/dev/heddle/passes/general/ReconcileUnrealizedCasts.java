package dev.heddle.passes.general;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.builtin.UnrealizedCast;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.type.Type;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Removes chains of unrealized casts that lead back to the types they started from. */
public final class ReconcileUnrealizedCasts implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
              "reconcile-unrealized-casts",
              "Removes unrealized casts that cancel each other or are unused.",
              ReconcileUnrealizedCasts::new)
          .titled("ReconcileUnrealizedCastsPass");

  @Override
  public boolean run(Operation root) {
    List<UnrealizedCast> casts = root.collect(UnrealizedCast.class);
    for (UnrealizedCast cast : casts) {
      bypass(cast, casts.size());
    }
    Set<Operation> live = live(casts);
    boolean changed = false;
    for (UnrealizedCast cast : casts) {
      if (!live.contains(cast)) {
        cast.erase();
        changed = true;
      }
    }
    return changed;
  }

  /** The limit on the chain's length ends the search where casts form a cycle. */
  private static void bypass(UnrealizedCast cast, int limit) {
    List<Type> wanted = cast.resultTypes();
    UnrealizedCast link = cast;
    for (int length = 0; link != null && length < limit; length++) {
      List<Value> inputs = List.copyOf(link.inputs());
      if (Value.typesOf(inputs).equals(wanted)) {
        for (int i = 0; i < inputs.size(); i++) {
          cast.result(i).replaceUsesWith(inputs.get(i));
        }
        return;
      }
      link =
          !inputs.isEmpty()
                  && inputs.getFirst().definer() instanceof UnrealizedCast earlier
                  && earlier.outputs().equals(inputs)
              ? earlier
              : null;
    }
  }

  /** Returns the casts whose results reach an operation of another kind. */
  private static Set<Operation> live(List<UnrealizedCast> casts) {
    Set<Operation> live = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Operation> pending = new ArrayDeque<>(casts);
    pending.removeIf(cast -> !hasOtherUser(cast));
    while (!pending.isEmpty()) {
      Operation cast = pending.pop();
      if (live.add(cast)) {
        for (Value input : cast.operands()) {
          if (input.definer() instanceof UnrealizedCast earlier) {
            pending.push(earlier);
          }
        }
      }
    }
    return live;
  }

  private static boolean hasOtherUser(Operation cast) {
    for (Value result : cast.results()) {
      for (Use use = result.firstUse(); use != null; use = use.next()) {
        if (!(use.user() instanceof UnrealizedCast)) {
          return true;
        }
      }
    }
    return false;
  }
}
