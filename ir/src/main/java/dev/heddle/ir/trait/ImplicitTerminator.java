package dev.heddle.ir.trait;

import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.attr.Location;
import java.util.List;

/** An operation whose syntax leaves out a terminator that has no operands and no attributes. */
public interface ImplicitTerminator extends SingleBlock {
  /** Builds that terminator. It is called on an empty operation, so it must not read members. */
  Operation buildTerminator(Builder builder);

  /** Gives the region a block if it has none, and that block a terminator if it lacks one. */
  default void ensureTerminator(Region region, Location location) {
    Block block =
        region.isEmpty() ? region.addBlock(List.of(), location) : region.blocks().getLast();
    if (!(block.last() instanceof Terminator)) {
      buildTerminator(Builder.atEnd(block, location));
    }
  }
}
