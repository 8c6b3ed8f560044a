package dev.heddle.dialects.arith;

import dev.heddle.ir.OpInterface;

/** A float op that says which liberties may be taken with it. */
public interface HasFastMath extends OpInterface {
  FastMath fastmath();
}
