package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.Keyword;

/** The comparisons of floats; those that start with U hold if an operand is a NaN. */
public enum FCmpPredicate implements Keyword {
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

  @Override
  public String keyword() {
    return (this == FALSE || this == TRUE ? "_" : "") + Keyword.super.keyword();
  }
}
