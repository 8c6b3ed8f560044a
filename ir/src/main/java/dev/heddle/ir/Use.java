package dev.heddle.ir;

import org.jspecify.annotations.Nullable;

/** One operand of an operation, and a link in the use list of the value that it holds. */
public final class Use {
  private final Operation user;
  private final int index;
  private Value value;
  private @Nullable Use previous;
  @Nullable Use next;

  Use(Operation user, int index, Value value) {
    this.user = user;
    this.index = index;
    this.value = value;
    link();
  }

  public Operation user() {
    return user;
  }

  /** Returns the position among the user's operands. */
  public int index() {
    return index;
  }

  public Value value() {
    return value;
  }

  public @Nullable Use next() {
    return next;
  }

  public void set(Value replacement) {
    unlink();
    value = replacement;
    link();
  }

  private void link() {
    next = value.firstUse;
    if (next != null) {
      next.previous = this;
    }
    value.firstUse = this;
  }

  void unlink() {
    if (previous != null) {
      previous.next = next;
    } else if (value.firstUse == this) {
      value.firstUse = next;
    }
    if (next != null) {
      next.previous = previous;
    }
    previous = null;
    next = null;
  }
}
