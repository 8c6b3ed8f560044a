package dev.heddle.dialects.cf;

import dev.heddle.ir.Block;
import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.BranchLike;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Redirects the edges of branches. */
final class Edges {
  private Edges() {}

  /** Returns the one op that branches to a block, if exactly one edge leads there. */
  static @Nullable Operation onlyBranchTo(Block block) {
    return block.branches().size() == 1 ? block.branches().getFirst() : null;
  }

  /** Replaces a terminator with a branch along one edge. */
  static boolean jump(Operation terminator, Edge edge, Rewriter rewriter) {
    Cf.br(rewriter.before(terminator), edge);
    return rewriter.erase(terminator);
  }

  /** Leads each edge past a block that does nothing but branch on. */
  static boolean bypassForwarders(BranchLike branch, Rewriter rewriter) {
    Operation op = branch.op();
    boolean changed = false;
    for (int i = 0; i < op.successorCount(); i++) {
      // A chain is shortened from its end, which takes linear time and leaves a cycle alone.
      if (forwarder(op.successor(i)) instanceof Branch onward && forwarder(onward.dest()) == null) {
        List<Value> passed = branch.successorOperands(i);
        List<Value> arguments = new ArrayList<>();
        for (Value value : onward.arguments()) {
          arguments.add(
              value instanceof BlockArgument own && own.block() == onward.block()
                  ? passed.get(own.index())
                  : value);
        }
        op.setSuccessor(i, onward.dest());
        if (!arguments.equals(passed)) {
          branch.setSuccessorOperands(i, arguments);
        }
        changed = true;
      }
    }
    if (changed && forwarder(op.block()) != null) {
      op.block().branches().forEach(rewriter::modified);
    }
    return changed && rewriter.modified(op);
  }

  /**
   * Returns the branch that is all a block holds, unless later blocks use that block's arguments.
   */
  private static @Nullable Branch forwarder(Block block) {
    if (!(block.first() instanceof Branch onward)) {
      return null;
    }
    for (Value argument : block.arguments()) {
      for (Use use = argument.firstUse(); use != null; use = use.next()) {
        if (use.user() != onward) {
          return null;
        }
      }
    }
    return onward;
  }
}
