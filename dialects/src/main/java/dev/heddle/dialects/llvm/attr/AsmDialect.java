package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.Keyword;

/** The syntax of inline assembly for x86. */
public enum AsmDialect implements Keyword {
  ATT,
  INTEL
}
