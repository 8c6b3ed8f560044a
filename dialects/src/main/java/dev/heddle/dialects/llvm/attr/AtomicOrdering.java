package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.Keyword;

/** What an atomic access promises about the order of other accesses. */
public enum AtomicOrdering implements Keyword {
  NOT_ATOMIC,
  UNORDERED,
  MONOTONIC,
  ACQUIRE,
  RELEASE,
  ACQ_REL,
  SEQ_CST;

  /** LLVM keeps 3 for "consume", which it does not have. */
  @Override
  public int code() {
    return compareTo(MONOTONIC) > 0 ? Keyword.super.code() + 1 : Keyword.super.code();
  }

  public boolean isAtLeastMonotonic() {
    return compareTo(MONOTONIC) >= 0;
  }
}
