package dev.heddle.dialects.arith;

import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.rewrite.Rewriter;

/** Turns a comparison of a converted integer with a constant into one of integers. */
final class ConvertedComparison {
  private ConvertedComparison() {}

  static boolean canonicalize(CmpF cmp, Rewriter rewriter) {
    return cmp.lhs().definer() instanceof Cast.IntToFloat cast
        && Cast.widthOf(cast.from()) <= Long.SIZE
        && cmp.rhs().constant() instanceof FloatAttr bound
        && !bound.isWide()
        && (cast.isExact() || isBelowRounding(bound))
        && rewriter.replace(
            cmp, compare(rewriter.before(cmp), cmp.predicate(), cast, bound.value()));
  }

  /** Whether every integer that the conversion rounds stays on its side of the bound. */
  private static boolean isBelowRounding(FloatAttr bound) {
    return bound.type().width() >= Short.SIZE
        && Math.abs(bound.value()) < Math.scalb(1.0, bound.type().format().precision());
  }

  private static Value compare(
      Builder b, CmpFPredicate predicate, Cast.IntToFloat cast, double bound) {
    boolean signed = cast instanceof Cast.SIToFP;
    double count = Math.scalb(1.0, Cast.widthOf(cast.from()));
    double lowest = signed ? -count / 2 : 0;
    if (!(bound >= lowest && bound <= lowest + count - 1)) {
      return Arith.bool(b, predicate.test(0, bound));
    }
    // No integer lies between the bound and its whole part, so three outcomes tell the relation.
    long whole = (long) bound;
    boolean below = predicate.test(Double.NEGATIVE_INFINITY, bound);
    boolean at = predicate.test((double) whole, bound);
    boolean above = predicate.test(Double.POSITIVE_INFINITY, bound);
    if (below == at && at == above) {
      return Arith.bool(b, at);
    }
    CmpIPredicate relation;
    if (below == above) {
      relation = at ? CmpIPredicate.EQ : CmpIPredicate.NE;
    } else {
      CmpIPredicate less = signed ? CmpIPredicate.SLT : CmpIPredicate.ULT;
      CmpIPredicate strict = below ? less : less.swapped();
      relation = at ? strict.swapped().negated() : strict;
    }
    return Arith.cmpi(b, relation, cast.in(), Arith.integer(b, cast.from(), whole));
  }
}
