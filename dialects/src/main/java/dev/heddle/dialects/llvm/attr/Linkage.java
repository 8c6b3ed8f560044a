package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.decl.Prefix;

/** How the linker treats a function or global. */
@Prefix("llvm.linkage")
public enum Linkage implements LlvmEnum {
  EXTERNAL,
  AVAILABLE_EXTERNALLY,
  LINKONCE,
  LINKONCE_ODR,
  WEAK,
  WEAK_ODR,
  APPENDING,
  INTERNAL,
  PRIVATE,
  EXTERN_WEAK,
  COMMON;

  @Override
  public String mnemonic() {
    return "linkage";
  }

  /** Whether the linker may pick a definition that behaves differently. */
  public boolean isInterposable() {
    return this == LINKONCE || this == WEAK || this == EXTERN_WEAK || this == COMMON;
  }
}
