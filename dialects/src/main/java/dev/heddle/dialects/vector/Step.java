package dev.heddle.dialects.vector;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpI;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.VectorType;

/** Returns the vector of the indices 0, 1, 2 and so on. */
@Op(name = "step", format = "attr-dict `:` type($result)")
public abstract class Step extends Operation implements Pure, Canonicalizable {
  @Result(VectorConstraints.Row.class)
  public abstract Value result();

  @Override
  protected void verify() {
    require(result().type().elementOrSelf() == IndexType.INDEX, "needs a vector of indices");
  }

  /** Decides the comparisons with a constant on which all lanes agree. */
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    VectorType type = result().type(VectorType.class);
    boolean changed = false;
    for (Use use : result().uses()) {
      if (!type.isScalable()
          && use.index() == 0
          && use.user() instanceof CmpI compare
          && Arith.intValue(compare.operand(1)) instanceof Long bound) {
        // A comparison changes its outcome only at the bound, so three lanes speak for all.
        long last = type.dim(0) - 1;
        boolean outcome = holds(compare, 0, bound);
        if (holds(compare, last, bound) == outcome
            && holds(compare, Math.clamp(bound, 0, last), bound) == outcome) {
          changed =
              rewriter.replace(
                  compare,
                  Arith.integer(
                      rewriter.before(compare), compare.result(0).type(), outcome ? 1 : 0));
        }
      }
    }
    return changed;
  }

  private static boolean holds(CmpI compare, long lane, long bound) {
    return compare.predicate().test(IntegerAttr.index(lane), IntegerAttr.index(bound));
  }
}
