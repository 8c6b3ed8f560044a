package dev.heddle.ir;

/** One successor of an operation, and an entry in the list of uses of the block that it names. */
public final class SuccessorUse {
  private final Operation user;
  private final int index;
  private Block target;

  /** The position in the target's list, which makes leaving it take constant time. */
  private int slot;

  SuccessorUse(Operation user, int index, Block target) {
    this.user = user;
    this.index = index;
    this.target = target;
    link();
  }

  public Operation user() {
    return user;
  }

  /** Returns the position among the user's successors. */
  public int index() {
    return index;
  }

  Block target() {
    return target;
  }

  void set(Block replacement) {
    unlink();
    target = replacement;
    link();
  }

  private void link() {
    slot = target.uses.size();
    target.uses.add(this);
  }

  void unlink() {
    SuccessorUse last = target.uses.removeLast();
    if (last != this) {
      last.slot = slot;
      target.uses.set(slot, last);
    }
  }
}
