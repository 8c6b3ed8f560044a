package dev.heddle.runtime.memory;

/** The read-modify-write operations that processors do in one step. */
public enum AtomicUpdate {
  /** Wraps at the width of the storage, so a narrower integer needs a compare-and-exchange loop. */
  ADD,
  AND,
  OR,
  XOR,
  SET;

  long apply(long old, long operand) {
    return switch (this) {
      case ADD -> old + operand;
      case AND -> old & operand;
      case OR -> old | operand;
      case XOR -> old ^ operand;
      case SET -> operand;
    };
  }
}
