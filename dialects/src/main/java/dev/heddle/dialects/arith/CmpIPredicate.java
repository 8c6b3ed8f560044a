package dev.heddle.dialects.arith;

import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.Keyword;

/** A relation between two integers. */
public enum CmpIPredicate implements Keyword {
  EQ,
  NE,
  SLT,
  SLE,
  SGT,
  SGE,
  ULT,
  ULE,
  UGT,
  UGE;

  public boolean isEquality() {
    return this == EQ || this == NE;
  }

  public boolean isUnsigned() {
    return compareTo(ULT) >= 0;
  }

  /** Returns the relation that holds exactly when this one does not. */
  public CmpIPredicate negated() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case SLT -> SGE;
      case SLE -> SGT;
      case SGT -> SLE;
      case SGE -> SLT;
      case ULT -> UGE;
      case ULE -> UGT;
      case UGT -> ULE;
      case UGE -> ULT;
    };
  }

  /** Returns the relation that says the same of swapped operands. */
  public CmpIPredicate swapped() {
    return switch (this) {
      case EQ, NE -> this;
      case SLT -> SGT;
      case SLE -> SGE;
      case SGT -> SLT;
      case SGE -> SLE;
      case ULT -> UGT;
      case ULE -> UGE;
      case UGT -> ULT;
      case UGE -> ULE;
    };
  }

  /** Whether the relation holds, given the sign of a comparison of the right signedness. */
  public boolean holdsFor(int comparison) {
    return switch (this) {
      case EQ -> comparison == 0;
      case NE -> comparison != 0;
      case SLT, ULT -> comparison < 0;
      case SLE, ULE -> comparison <= 0;
      case SGT, UGT -> comparison > 0;
      case SGE, UGE -> comparison >= 0;
    };
  }

  public boolean test(IntegerAttr left, IntegerAttr right) {
    return holdsFor(
        isUnsigned()
            ? left.unsignedBigValue().compareTo(right.unsignedBigValue())
            : left.bigValue().compareTo(right.bigValue()));
  }
}
