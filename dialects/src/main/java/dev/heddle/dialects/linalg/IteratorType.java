package dev.heddle.dialects.linalg;

import dev.heddle.ir.attr.EnumAttr;

/** Whether the iterations of a loop are independent, or accumulate into the same elements. */
public enum IteratorType implements EnumAttr {
  PARALLEL,
  REDUCTION;

  @Override
  public String dialectName() {
    return "linalg";
  }

  @Override
  public String mnemonic() {
    return "iterator_type";
  }
}
