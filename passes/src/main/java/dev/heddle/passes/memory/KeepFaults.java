package dev.heddle.passes.memory;

import dev.heddle.dialects.affine.AffineAccess;
import dev.heddle.dialects.arith.Division;
import dev.heddle.dialects.core.Core;
import dev.heddle.dialects.memref.AtomicAccess;
import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.dialects.vector.Mask;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.trait.Effect;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a division by zero or a load out of bounds fault even if nothing needs its result. Such
 * results are observed while dead code is removed, until {@link ReleaseObserved} runs.
 */
public final class KeepFaults implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "keep-faults",
          "Keeps divisions and loads that may fault from being removed as dead code.",
          KeepFaults::new);

  @Override
  public boolean run(Operation root) {
    List<Operation> risky = new ArrayList<>();
    root.walk(
        op -> {
          if (mayFault(op)
              && !(op.parent() instanceof Mask)
              && op.enclosing(AtomicAccess.class) == null) {
            risky.add(op);
          }
        });
    for (Operation op : risky) {
      Core.observe(Builder.after(op), op.result(0));
    }
    return !risky.isEmpty();
  }

  /** A load that is used lasts until it has a bounds check, which nothing takes for dead. */
  private static boolean mayFault(Operation op) {
    return switch (op) {
      case Division division -> !division.isSpeculatable();
      case IndexedAccess _, AffineAccess _ -> op.resultCount() == 1 && Effect.isDead(op);
      default -> false;
    };
  }
}
