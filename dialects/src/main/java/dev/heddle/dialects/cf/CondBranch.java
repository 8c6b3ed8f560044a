package dev.heddle.dialects.cf;

import dev.heddle.ir.decl.Op;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;

/** Continues at one of two blocks, as a condition decides. */
@Op(name = "cond_br")
public abstract class CondBranch extends TwoWayBranch implements Canonicalizable {
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return CondBranchPatterns.canonicalize(this, rewriter);
  }
}
