package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.decl.Prefix;

/** Whether a call may, must or must not reuse its caller's frame. */
@Prefix("llvm.tailcallkind")
public enum TailCall implements LlvmEnum {
  NONE,
  TAIL,
  MUSTTAIL,
  NOTAIL;

  @Override
  public String mnemonic() {
    return "tailcallkind";
  }
}
