package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;
import dev.heddle.ir.Region;

/** An operation whose regions hold at most one block each. */
public interface SingleBlock extends OpInterface {
  static void verify(SingleBlock single) {
    for (Region region : single.op().regions()) {
      single.op().require(region.isEmpty() || region.hasOneBlock(), "allows one block in a region");
    }
  }
}
