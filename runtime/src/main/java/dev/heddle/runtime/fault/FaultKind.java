package dev.heddle.runtime.fault;

/** The ways in which a running program can go wrong. */
public enum FaultKind {
  ASSERTION("assertion"),
  OUT_OF_BOUNDS("out of bounds"),
  DIVISION_BY_ZERO("division by zero"),
  DEADLOCK("deadlock"),
  RACE("race"),
  USE_AFTER_FREE("use after free"),
  DOUBLE_FREE("double free"),
  UNINITIALIZED("uninitialized"),
  BARRIER("barrier"),
  GROUP_OVERFLOW("group overflow"),
  OUT_OF_MEMORY("out of memory"),
  STACK_OVERFLOW("stack overflow");

  private final String label;

  FaultKind(String label) {
    this.label = label;
  }

  /** The words with which the message of a fault of this kind begins. */
  public String label() {
    return label;
  }
}
