package dev.heddle.dialects.vector;

import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;

/** Whether a loop of a contraction runs over results or over the terms of one result. */
@Prefix("vector.iterator_type")
public enum IteratorKind implements EnumAttr {
  PARALLEL,
  REDUCTION;

  @Override
  public String dialectName() {
    return "vector";
  }

  @Override
  public String mnemonic() {
    return "iterator_type";
  }
}
