package dev.heddle.ir;

import dev.heddle.ir.attr.Location;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** A value that a block receives from its predecessors or from the enclosing operation. */
public final class BlockArgument extends Value {
  private final Block block;
  private Location location;
  int index;

  BlockArgument(Block block, int index, Type type, Location location) {
    super(type);
    this.block = block;
    this.index = index;
    this.location = location;
  }

  public int index() {
    return index;
  }

  @Override
  public @Nullable Operation definer() {
    return null;
  }

  @Override
  public Block block() {
    return block;
  }

  @Override
  public Location location() {
    return location;
  }

  public void setLocation(Location location) {
    this.location = location;
  }
}
