package dev.heddle.passes.async;

import dev.heddle.dialects.arith.IntBinary;
import dev.heddle.ir.Builder;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.rewrite.WalkDriver;
import dev.heddle.ir.trait.Commutative;
import java.util.List;
import java.util.function.Predicate;

/** The folds that mlir-opt's async lowerings make in passing, on the ops that they do not emit. */
final class PassingFolds {
  private PassingFolds() {}

  /** Folds each op that passes the test once, in program order; returns whether any changed. */
  static boolean apply(Operation module, Predicate<Operation> test) {
    return WalkDriver.apply(module, (op, _) -> !isEmitted(op) && test.test(op) && fold(op));
  }

  private static boolean isEmitted(Operation op) {
    return op instanceof ConstantLike || op instanceof Terminator || op instanceof IntBinary.XOrI;
  }

  private static boolean fold(Operation op) {
    for (boolean changed = false; ; changed = true) {
      List<Value> values = Folder.fold(op, Builder.before(op));
      if (values != null) {
        op.replaceWith(values);
        return true;
      }
      if (!(op instanceof FoldableInPlace foldable && foldable.foldInPlace())
          && !(op instanceof Commutative commutative && commutative.moveConstantRight())) {
        return changed;
      }
    }
  }
}
