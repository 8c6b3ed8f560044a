package dev.heddle.dialects.cf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.trait.Pure;
import java.util.List;
import java.util.Optional;

/** Continues at one of two blocks, as a condition decides. */
@Op(
    name = "cond_br",
    format =
        """
        $condition (`weights` `(` $weights^ `)`)? `,`
        $trueDest (`(` $trueArguments^ `:` type($trueArguments) `)`)? `,`
        $falseDest (`(` $falseArguments^ `:` type($falseArguments) `)`)? attr-dict\
        """)
public abstract class CondBranch extends Operation implements Pure, Canonicalizable, BranchLike {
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
    if (weights().orElse(null) instanceof long[] weights && weights.length > 0) {
      require(weights.length == 2, "needs one weight for each of its two successors");
      require(weights[0] != 0 || weights[1] != 0, "needs a weight that is not zero");
    }
  }

  @Override
  public int takenSuccessor(Folder known) {
    return known.constant(condition()) instanceof IntegerAttr constant
        ? (constant.isZero() ? 1 : 0)
        : -1;
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return CondBranchPatterns.canonicalize(this, rewriter);
  }
}
