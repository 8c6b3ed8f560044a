package dev.heddle.dialects.gpu;

import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;

/** The lane whose value a broadcast hands to the others. */
@Prefix("gpu.broadcast")
public enum BroadcastSource implements EnumAttr {
  FIRST_ACTIVE_LANE,
  SPECIFIC_LANE;

  @Override
  public String dialectName() {
    return "gpu";
  }

  @Override
  public String mnemonic() {
    return "broadcast";
  }

  @Override
  public boolean hasBracketedBody() {
    return false;
  }
}
