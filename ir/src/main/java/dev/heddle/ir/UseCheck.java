package dev.heddle.ir;

import dev.heddle.ir.diag.Diagnostic;
import dev.heddle.ir.diag.DiagnosticException;
import java.util.IdentityHashMap;
import java.util.Map;

/** Checks that each operand inside one operation is defined where it is used. */
final class UseCheck {
  private final Operation root;
  private final boolean isolated;
  private final Dominance dominance = new Dominance();
  private final Map<Object, Object> memo = new IdentityHashMap<>();

  UseCheck(Operation root) {
    this.root = root;
    this.isolated = root instanceof IsolatedFromAbove;
  }

  /** Nested isolated operations are left to their own check. */
  void run() {
    checkInside(root);
  }

  private void checkInside(Operation owner) {
    for (int i = 0; i < owner.regionCount(); i++) {
      for (Block block = owner.region(i).first(); block != null; block = block.next) {
        boolean reachable = dominance.isReachable(block);
        for (Operation op = block.first(); op != null; op = op.next) {
          for (int k = 0; k < op.operandCount(); k++) {
            check(op, k, reachable);
          }
          if (op instanceof ConstrainsSources constraining) {
            constraining.verifySources(memo);
          }
          if (op.regionCount() > 0 && !(op instanceof IsolatedFromAbove)) {
            checkInside(op);
          }
        }
      }
    }
  }

  private void check(Operation user, int index, boolean reachable) {
    Value value = user.operand(index);
    if (value instanceof OpResult result && !result.definer().isAttached()) {
      throw error(user, index, "is the result of an erased op");
    }
    if (isolated && value.block() != user.block && !value.isDefinedInside(root)) {
      throw error(user, index, "is defined outside the enclosing '" + root.name() + "'");
    }
    if (reachable && !dominance.dominates(value, user)) {
      throw error(user, index, "is not defined on every path to this use");
    }
  }

  private static DiagnosticException error(Operation user, int index, String problem) {
    String message = "operand #" + index + " of '" + user.name() + "' " + problem;
    return new DiagnosticException(
        Diagnostic.error(user.location(), message)
            .withNote(user.operand(index).location(), "its definition"));
  }
}
