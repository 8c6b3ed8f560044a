package dev.heddle.dialects.index;

import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;

/** A relation between two indices. */
@Prefix("index.cmp_predicate")
public enum IndexPredicate implements EnumAttr {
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

  static final String MNEMONIC = "cmp_predicate";

  /** Returns the same relation between integers. */
  public CmpIPredicate onIntegers() {
    return CmpIPredicate.valueOf(name());
  }

  @Override
  public String dialectName() {
    return "index";
  }

  @Override
  public String mnemonic() {
    return MNEMONIC;
  }

  @Override
  public boolean hasBracketedBody() {
    return false;
  }
}
