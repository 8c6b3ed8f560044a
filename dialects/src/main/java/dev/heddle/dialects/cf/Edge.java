package dev.heddle.dialects.cf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.BranchLike;
import java.util.List;

/** One way out of a block: where it leads, and the values that it passes. */
public record Edge(Block target, List<Value> arguments) {
  public Edge {
    arguments = List.copyOf(arguments);
  }

  /** An edge that passes nothing. */
  public Edge(Block target) {
    this(target, List.of());
  }

  public static Edge of(BranchLike branch, int successor) {
    return new Edge(branch.op().successor(successor), branch.successorOperands(successor));
  }
}
