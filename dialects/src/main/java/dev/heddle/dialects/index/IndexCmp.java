package dev.heddle.dialects.index;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.arith.IntOperator;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import org.jspecify.annotations.Nullable;

/** Compares two indices. */
@Op(name = "cmp", format = "`` $predicate `(` $lhs `,` $rhs `)` attr-dict")
public abstract class IndexCmp extends Operation implements Pure, Foldable, Canonicalizable {
  @Attr("pred")
  public abstract IndexPredicate predicate();

  @Operand(IndexType.class)
  public abstract Value lhs();

  @Operand(IndexType.class)
  public abstract Value rhs();

  @Result(Constraints.Bool.class)
  public abstract Value result();

  @Override
  public boolean fold(Folder folder) {
    CmpIPredicate relation = predicate().onIntegers();
    if (lhs() == rhs()) {
      return folder.to(IntegerAttr.of(relation.holdsFor(0)));
    }
    if (!(folder.constant(rhs()) instanceof IntegerAttr right)) {
      return false;
    }
    if (folder.constant(lhs()) instanceof IntegerAttr left) {
      boolean holds = relation.test(left, right);
      return holds == relation.test(IndexWidths.narrow(left), IndexWidths.narrow(right))
          && folder.to(IntegerAttr.of(holds));
    }
    if (!(lhs().definer() instanceof IndexBinary limiter
        && folder.constant(limiter.rhs()) instanceof IntegerAttr limit)) {
      return false;
    }
    return outcome(limiter.operator(), limit, right) instanceof IntegerAttr holds
        && holds
            == outcome(limiter.operator(), IndexWidths.narrow(limit), IndexWidths.narrow(right))
        && folder.to(holds);
  }

  /** Compares a maximum or minimum with a constant, if its own constant decides that. */
  private @Nullable IntegerAttr outcome(IntOperator limiter, IntegerAttr limit, IntegerAttr right) {
    CmpIPredicate guarantee =
        switch (limiter) {
          case MAX_S -> CmpIPredicate.SGE;
          case MAX_U -> CmpIPredicate.UGE;
          case MIN_S -> CmpIPredicate.SLE;
          case MIN_U -> CmpIPredicate.ULE;
          default -> null;
        };
    CmpIPredicate relation = predicate().onIntegers();
    if (guarantee == null
        || !guarantee.test(limit, right)
        || (!relation.isEquality() && relation.isUnsigned() != guarantee.isUnsigned())) {
      return null;
    }
    boolean beyond = relation.holdsFor(guarantee.holdsFor(1) ? 1 : -1);
    return limit != right || beyond == relation.holdsFor(0) ? IntegerAttr.of(beyond) : null;
  }

  /**
   * Turns {@code x - y < 0} into {@code x < y}. Like MLIR, it takes the difference not to overflow.
   */
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    for (int side = 0; side < 2 && !predicate().onIntegers().isUnsigned(); side++) {
      if (operand(side).definer() instanceof IndexBinary.IndexSub difference
          && Arith.isConstant(operand(1 - side), 0)) {
        return rewriter.replace(
            this,
            Index.cmp(
                rewriter.before(this),
                predicate(),
                difference.operand(side),
                difference.operand(1 - side)));
      }
    }
    return false;
  }
}
