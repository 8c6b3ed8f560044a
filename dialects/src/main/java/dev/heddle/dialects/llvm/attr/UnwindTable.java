package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.decl.Prefix;

/** At which instructions a function can be unwound: none, its calls, or all. */
@Prefix("llvm.uwtableKind")
public enum UnwindTable implements LlvmEnum {
  NONE,
  SYNC,
  ASYNC;

  @Override
  public String mnemonic() {
    return "uwtableKind";
  }
}
