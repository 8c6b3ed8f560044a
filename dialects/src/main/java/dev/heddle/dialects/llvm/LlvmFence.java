package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.attr.AtomicOrdering;
import dev.heddle.ir.Operation;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import java.util.Optional;

/** Orders the memory accesses before it and those after it. */
@Op(name = "fence", format = "(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict")
public abstract class LlvmFence extends Operation {
  @Attr
  public abstract AtomicOrdering ordering();

  @Attr
  public abstract Optional<String> syncscope();

  @Override
  protected void verify() {
    require(
        ordering().compareTo(AtomicOrdering.MONOTONIC) > 0,
        "must be acquire, release, acq_rel or seq_cst");
  }
}
