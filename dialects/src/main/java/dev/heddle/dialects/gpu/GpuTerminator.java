package dev.heddle.dialects.gpu;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.trait.Pure;

/** Ends a thread of a {@code gpu.launch}. */
@Op(name = "terminator", format = "attr-dict")
public abstract class GpuTerminator extends Operation implements Pure, Terminator {
  @Override
  protected void verify() {
    require(parent() instanceof Launch, "must stand directly in a 'gpu.launch'");
  }
}
