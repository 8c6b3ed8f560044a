package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.decl.Prefix;

/** Which functions keep a frame pointer. */
@Prefix("llvm.framePointerKind")
public enum FramePointer implements LlvmEnum {
  NONE,
  NON_LEAF,
  ALL,
  RESERVED,
  NON_LEAF_NO_RESERVE;

  @Override
  public String mnemonic() {
    return "framePointerKind";
  }

  @Override
  public String keyword() {
    return LlvmEnum.super.keyword().replace('_', '-');
  }
}
