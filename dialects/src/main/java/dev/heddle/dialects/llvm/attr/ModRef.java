package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.Keyword;

/** What a function may do to some memory. */
public enum ModRef implements Keyword {
  NONE,
  READ,
  WRITE,
  READWRITE
}
