package dev.heddle.dialects.gpu;

import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;

/** How a shuffle finds the lane to read from, given its own lane and the offset. */
@Prefix("gpu.shuffle_mode")
public enum ShuffleMode implements EnumAttr {
  XOR,
  DOWN,
  UP,
  IDX;

  @Override
  public String dialectName() {
    return "gpu";
  }

  @Override
  public String mnemonic() {
    return "shuffle_mode";
  }

  @Override
  public boolean hasBracketedBody() {
    return false;
  }
}
