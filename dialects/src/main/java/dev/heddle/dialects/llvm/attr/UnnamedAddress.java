package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.Keyword;

/** Where a symbol's address has no significance: nowhere, in its module, or anywhere. */
public enum UnnamedAddress implements Keyword {
  NONE,
  LOCAL_UNNAMED_ADDR,
  UNNAMED_ADDR;

  @Override
  public String keyword() {
    return this == NONE ? "" : Keyword.super.keyword();
  }
}
