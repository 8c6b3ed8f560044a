package dev.heddle.dialects.arith;

import dev.heddle.ir.attr.Keyword;

/** A relation between two floats. With a NaN, those in O are false and those in U are true. */
public enum CmpFPredicate implements Keyword {
  FALSE,
  OEQ,
  OGT,
  OGE,
  OLT,
  OLE,
  ONE,
  ORD,
  UEQ,
  UGT,
  UGE,
  ULT,
  ULE,
  UNE,
  UNO,
  TRUE;

  public boolean holdsForNaN() {
    return compareTo(UEQ) >= 0;
  }

  public boolean test(double left, double right) {
    if (Double.isNaN(left) || Double.isNaN(right)) {
      return holdsForNaN();
    }
    return switch (this) {
      case FALSE, UNO -> false;
      case TRUE, ORD -> true;
      case OEQ, UEQ -> left == right;
      case ONE, UNE -> left != right;
      case OGT, UGT -> left > right;
      case OGE, UGE -> left >= right;
      case OLT, ULT -> left < right;
      case OLE, ULE -> left <= right;
    };
  }
}
