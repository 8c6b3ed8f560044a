package dev.heddle.dialects.gpu;

import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;

/** The memory space of a buffer on a device, which says who shares it. */
@Prefix("gpu.address_space")
public enum AddressSpace implements EnumAttr {
  GLOBAL,
  WORKGROUP,
  PRIVATE;

  @Override
  public String dialectName() {
    return "gpu";
  }

  @Override
  public String mnemonic() {
    return "address_space";
  }
}
