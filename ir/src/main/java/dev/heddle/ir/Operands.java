package dev.heddle.ir;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** An unmodifiable view of a range of an operation's operands. */
final class Operands extends AbstractList<Value> implements RandomAccess {
  private final Use[] uses;
  private final int start;
  private final int size;

  Operands(Use[] uses, int start, int size) {
    this.uses = uses;
    this.start = start;
    this.size = size;
  }

  @Override
  public Value get(int index) {
    return uses[start + Objects.checkIndex(index, size)].value();
  }

  @Override
  public int size() {
    return size;
  }
}
