package dev.heddle.ir.trait;

import dev.heddle.ir.Block;
import dev.heddle.ir.SuccessorUse;
import dev.heddle.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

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

  /** Keeps the arguments that pass the test, and drops the others from the block and its edges. */
  public static void retainArguments(Block block, Predicate<Value> test) {
    List<Value> arguments = block.arguments();
    for (BranchEdge edge : into(block)) {
      List<Value> passed = edge.operands();
      List<Value> kept = new ArrayList<>();
      for (int i = 0; i < arguments.size(); i++) {
        if (test.test(arguments.get(i))) {
          kept.add(passed.get(i));
        }
      }
      edge.setOperands(kept);
    }
    for (int i = arguments.size() - 1; i >= 0; i--) {
      if (!test.test(arguments.get(i))) {
        block.eraseArgument(i);
      }
    }
  }

  /** Returns the values that become the successor's arguments. */
  public List<Value> operands() {
    return branch.successorOperands(index);
  }

  public void setOperands(List<Value> values) {
    branch.setSuccessorOperands(index, values);
  }
}
