package dev.heddle.dialects.cf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.trait.Pure;
import java.util.List;

/** Continues at another block. */
@Op(name = "br", format = "$dest (`(` $arguments^ `:` type($arguments) `)`)? attr-dict")
public abstract class Branch extends Operation implements Pure, Canonicalizable, BranchLike {
  @Operand
  public abstract List<Value> arguments();

  public abstract Block dest();

  @Override
  public List<Value> successorOperands(int successor) {
    return arguments();
  }

  @Override
  public void setSuccessorOperands(int successor, List<Value> values) {
    setOperands(values);
  }

  @Override
  protected void verify() {
    verifySuccessors();
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return mergeSuccessor(rewriter) || Edges.bypassForwarders(this, rewriter);
  }

  /** Takes over the ops of a successor that nothing else leads to. */
  private boolean mergeSuccessor(Rewriter rewriter) {
    Block dest = dest();
    // A chain is merged from its head, so that no op moves twice.
    if (Edges.onlyBranchTo(dest) == null || Edges.onlyBranchTo(block()) instanceof Branch) {
      return false;
    }
    for (Value argument : dest.arguments()) {
      for (Use use = argument.firstUse(); use != null; use = use.next()) {
        rewriter.modified(use.user());
      }
    }
    rewriter.modified(dest.terminator());
    dest.inlineBefore(this, arguments());
    rewriter.erase(this);
    dest.erase();
    return true;
  }
}
