package dev.heddle.dialects.cf;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.ub.Unreachable;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The canonical forms of {@link CondBranch}. */
final class CondBranchPatterns {
  private CondBranchPatterns() {}

  static boolean canonicalize(CondBranch branch, Rewriter rewriter) {
    return decide(branch, rewriter)
        || Edges.bypassForwarders(branch, rewriter)
        || selectArguments(branch, rewriter)
        || propagateCondition(branch, rewriter);
  }

  private static boolean decide(CondBranch branch, Rewriter rewriter) {
    return outcome(branch) instanceof Boolean taken
        && Edges.jump(branch, Edge.of(branch, taken ? 0 : 1), rewriter);
  }

  private static @Nullable Boolean outcome(CondBranch branch) {
    if (branch.condition().constant() instanceof IntegerAttr known) {
      return !known.isZero();
    }
    if (Edges.onlyBranchTo(branch.block()) instanceof CondBranch earlier
        && earlier.condition() == branch.condition()) {
      return earlier.trueDest() == branch.block();
    }
    if (branch.trueDest().first() instanceof Unreachable) {
      return false;
    }
    return branch.falseDest().first() instanceof Unreachable ? true : null;
  }

  /**
   * Two edges to one block become one. Differing arguments are selected if no other edge leads
   * there.
   */
  private static boolean selectArguments(CondBranch branch, Rewriter rewriter) {
    Block dest = branch.trueDest();
    List<Value> whenTrue = branch.trueArguments();
    List<Value> whenFalse = branch.falseArguments();
    if (dest != branch.falseDest() || (dest.uses().size() > 2 && !whenTrue.equals(whenFalse))) {
      return false;
    }
    Builder builder = rewriter.before(branch);
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < whenTrue.size(); i++) {
      arguments.add(Arith.select(builder, branch.condition(), whenTrue.get(i), whenFalse.get(i)));
    }
    return Edges.jump(branch, new Edge(dest, arguments), rewriter);
  }

  /** In a block that only one of the edges leads to, the condition is known. */
  private static boolean propagateCondition(CondBranch branch, Rewriter rewriter) {
    boolean changed = false;
    for (int side = 0; side < 2; side++) {
      Block dest = branch.successor(side);
      if (dest == branch.block() || Edges.onlyBranchTo(dest) == null) {
        continue;
      }
      for (Operation op : dest) {
        for (int i = 0; i < op.operandCount(); i++) {
          if (op.operand(i) == branch.condition()) {
            op.setOperand(i, Arith.bool(rewriter.before(branch), side == 0));
            changed = rewriter.modified(op);
          }
        }
      }
    }
    return changed;
  }
}
