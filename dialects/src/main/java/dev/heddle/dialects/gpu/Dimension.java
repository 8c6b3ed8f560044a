package dev.heddle.dialects.gpu;

import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;

/** One of the three dimensions of a grid. */
@Prefix("gpu.dim")
public enum Dimension implements EnumAttr {
  X,
  Y,
  Z;

  @Override
  public String dialectName() {
    return "gpu";
  }

  @Override
  public String mnemonic() {
    return "dim";
  }

  @Override
  public boolean hasBracketedBody() {
    return false;
  }
}
