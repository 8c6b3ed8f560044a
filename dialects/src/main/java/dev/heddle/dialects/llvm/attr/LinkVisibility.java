package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.Keyword;

/** Whether other shared objects can see and override a symbol. */
public enum LinkVisibility implements Keyword {
  DEFAULT,
  HIDDEN,
  PROTECTED;

  @Override
  public String keyword() {
    return this == DEFAULT ? "" : Keyword.super.keyword();
  }
}
