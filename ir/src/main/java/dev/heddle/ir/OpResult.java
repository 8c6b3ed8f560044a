package dev.heddle.ir;

import dev.heddle.ir.attr.Location;
import dev.heddle.ir.type.Type;

/** A value that an operation produces. */
public final class OpResult extends Value {
  private final Operation owner;
  private final int index;

  OpResult(Operation owner, int index, Type type) {
    super(type);
    this.owner = owner;
    this.index = index;
  }

  public int index() {
    return index;
  }

  @Override
  public Operation definer() {
    return owner;
  }

  @Override
  public Block block() {
    return owner.block();
  }

  @Override
  public Location location() {
    return owner.location();
  }
}
