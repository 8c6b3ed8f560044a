package dev.heddle.ir.trait;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The way from a branch to its successor of the given index. */
public record BranchEdge(BranchLike branch, int index) {
  /** Returns the edges that lead to {@code block}, except from operations that are no branches. */
  public static List<BranchEdge> into(Block block) {
    List<BranchEdge> edges = new ArrayList<>(block.branches().size());
    Set<Operation> seen = Collections.newSetFromMap(new IdentityHashMap<>(block.branches().size()));
    for (Operation from : block.branches()) {
      if (from instanceof BranchLike branch && seen.add(from)) {
        for (int i = 0; i < from.successorCount(); i++) {
          if (from.successor(i) == block) {
            edges.add(new BranchEdge(branch, i));
          }
        }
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
