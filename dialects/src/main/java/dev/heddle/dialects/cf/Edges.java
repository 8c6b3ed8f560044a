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
    return block.uses().size() == 1 ? block.uses().getFirst().user() : null;
  }

  /** Replaces a terminator with a branch along one edge. */
  static boolean jump(Operation terminator, Edge edge, Rewriter rewriter) {
    Cf.br(rewriter.before(terminator), edge);
    return rewriter.erase(terminator);
  }

  /** Leads each edge of a branch past a block that does nothing but branch on. */
  static boolean bypassForwarders(BranchLike branch, Rewriter rewriter) {
    Operation op = branch.op();
    List<Edge> direct = new ArrayList<>();
    boolean changed = false;
    for (int i = 0; i < op.successorCount(); i++) {
      direct.add(bypass(Edge.of(branch, i)));
      changed |= direct.get(i).target() != op.successor(i);
    }
    if (!changed) {
      return false;
    }
    branch.setSuccessorOperands(i -> direct.get(i).arguments());
    for (int i = 0; i < direct.size(); i++) {
      if (direct.get(i).target() != op.successor(i)) {
        op.setSuccessor(i, direct.get(i).target());
      }
    }
    if (forwarder(op.block()) != null) {
      op.block().branches().forEach(rewriter::modified);
    }
    return rewriter.modified(op);
  }

  /** Returns where an edge leads after a block that only branches on, or else the edge itself. */
  static Edge bypass(Edge edge) {
    // A chain is shortened from its end, which takes linear time and leaves a cycle alone.
    if (!(forwarder(edge.target()) instanceof Branch onward) || forwarder(onward.dest()) != null) {
      return edge;
    }
    List<Value> arguments = new ArrayList<>();
    for (Value value : onward.arguments()) {
      arguments.add(
          value instanceof BlockArgument own && own.block() == edge.target()
              ? edge.arguments().get(own.index())
              : value);
    }
    return new Edge(onward.dest(), arguments);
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
