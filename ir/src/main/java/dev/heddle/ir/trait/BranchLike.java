package dev.heddle.ir.trait;

import dev.heddle.ir.Block;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** A terminator that passes some of its operands to the arguments of each successor. */
public interface BranchLike extends Terminator {
  List<Value> successorOperands(int successor);

  void setSuccessorOperands(int successor, List<Value> values);

  /** Sets what all successors get. Unlike setting them one by one, it takes linear time. */
  default void setSuccessorOperands(IntFunction<List<Value>> valuesFor) {
    for (int i = 0; i < op().successorCount(); i++) {
      setSuccessorOperands(i, List.copyOf(valuesFor.apply(i)));
    }
  }

  /** Returns the successor that the known constants decide on, or -1 if they do not. */
  default int takenSuccessor(Folder known) {
    return -1;
  }

  /** Checks the operands against the successors. Each branch calls it from its own verifier. */
  default void verifySuccessors() {
    List<Block> successors = op().successors();
    for (int i = 0; i < successors.size(); i++) {
      List<Type> passed = Value.typesOf(successorOperands(i));
      List<Type> taken = successors.get(i).argumentTypes();
      if (!passed.equals(taken)) {
        throw op().error("passes " + passed + " to successor #" + i + ", which takes " + taken);
      }
    }
  }

  /** Checks the relative likelihoods of the successors; an empty array gives none. */
  default void verifyWeights(long[] weights) {
    if (weights.length > 0) {
      op().require(weights.length == op().successorCount(), "needs one weight for each successor");
      op().require(
              Arrays.stream(weights).anyMatch(weight -> weight != 0),
              "needs a weight that is not zero");
    }
  }
}
