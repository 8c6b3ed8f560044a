package dev.heddle.dialects.cf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.trait.Pure;
import java.util.List;
import java.util.Optional;

/** A branch to one of two blocks, as a condition decides. */
@Family(
    format =
        """
        $condition (`weights` `(` $weights^ `)`)? `,`
        $trueDest (`(` $trueArguments^ `:` type($trueArguments) `)`)? `,`
        $falseDest (`(` $falseArguments^ `:` type($falseArguments) `)`)? attr-dict\
        """)
public abstract class TwoWayBranch extends Operation implements Pure, BranchLike {
  @Operand(Constraints.Bool.class)
  public abstract Value condition();

  @Operand
  public abstract List<Value> trueArguments();

  @Operand
  public abstract List<Value> falseArguments();

  /** How likely each successor is, relative to the other. */
  @Attr(value = "branch_weights", bits = 32)
  public abstract Optional<long[]> weights();

  public abstract Block trueDest();

  public abstract Block falseDest();

  @Override
  public List<Value> successorOperands(int successor) {
    return operandGroup(1 + successor);
  }

  @Override
  public void setSuccessorOperands(int successor, List<Value> values) {
    setOperandGroup(1 + successor, values);
  }

  @Override
  protected void verify() {
    verifySuccessors();
    weights().ifPresent(this::verifyWeights);
  }

  @Override
  public int takenSuccessor(Folder known) {
    return known.constant(condition()) instanceof IntegerAttr constant
        ? (constant.isZero() ? 1 : 0)
        : -1;
  }
}
