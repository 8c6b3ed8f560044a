package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.Keyword;

/** How an atomic update combines the old value with its operand. */
public enum AtomicOperator implements Keyword {
  XCHG,
  ADD,
  SUB,
  AND,
  NAND,
  OR,
  XOR,
  MAX,
  MIN,
  UMAX,
  UMIN,
  FADD,
  FSUB,
  FMAX,
  FMIN,
  UINC_WRAP,
  UDEC_WRAP,
  USUB_COND,
  USUB_SAT,
  FMAXIMUM,
  FMINIMUM;

  @Override
  public String keyword() {
    return (this == AND || this == OR || this == XOR ? "_" : "") + Keyword.super.keyword();
  }

  public boolean takesFloats() {
    return switch (this) {
      case FADD, FSUB, FMAX, FMIN, FMAXIMUM, FMINIMUM -> true;
      default -> false;
    };
  }
}
