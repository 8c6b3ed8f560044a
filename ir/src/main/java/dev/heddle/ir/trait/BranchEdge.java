package dev.heddle.ir.trait;

import dev.heddle.ir.Block;
import dev.heddle.ir.SuccessorUse;
import dev.heddle.ir.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The way from a branch to its successor of the given index. */
public record BranchEdge(BranchLike branch, int index) {
  /** Returns the edges that lead to {@code block}, except from operations that are no branches. */
  public static List<BranchEdge> into(Block block) {
    List<BranchEdge> edges = new ArrayList<>(block.uses().size());
    for (SuccessorUse use : block.uses()) {
      if (use.user() instanceof BranchLike branch) {
        edges.add(new BranchEdge(branch, use.index()));
      }
    }
    return edges;
  }

  /** Returns the values that become the successor's arguments. */
  public List<Value> operands() {
    return branch.successorOperands(index);
  }

  /** Returns the branches that lead to any of the blocks. */
  public static Set<BranchLike> branchesInto(Collection<Block> blocks) {
    Set<BranchLike> branches = new LinkedHashSet<>();
    for (Block block : blocks) {
      for (BranchEdge edge : into(block)) {
        branches.add(edge.branch);
      }
    }
    return branches;
  }

  /** Drops block arguments, and what the branches pass for them. */
  public static void eraseArguments(Set<Value> arguments) {
    Set<Block> blocks = new LinkedHashSet<>();
    for (Value argument : arguments) {
      blocks.add(argument.block());
    }
    for (BranchLike branch : branchesInto(blocks)) {
      branch.setSuccessorOperands(i -> new BranchEdge(branch, i).operandsExceptFor(arguments));
    }
    for (Block block : blocks) {
      for (int i = block.arguments().size() - 1; i >= 0; i--) {
        if (arguments.contains(block.argument(i))) {
          block.eraseArgument(i);
        }
      }
    }
  }

  private List<Value> operandsExceptFor(Set<Value> arguments) {
    Block target = branch.op().successor(index);
    List<Value> passed = operands();
    List<Value> kept = new ArrayList<>();
    for (int i = 0; i < passed.size(); i++) {
      if (!arguments.contains(target.argument(i))) {
        kept.add(passed.get(i));
      }
    }
    return kept;
  }
}
