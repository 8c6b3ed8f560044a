package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.Keyword;

/** The comparisons of integers and pointers. */
public enum ICmpPredicate implements Keyword {
  EQ,
  NE,
  SLT,
  SLE,
  SGT,
  SGE,
  ULT,
  ULE,
  UGT,
  UGE
}
