package dev.heddle.dialects.vector;

import dev.heddle.ir.decl.Op;

/** Reads consecutive elements into the lanes where a mask is true, one after the other. */
@Op(name = "expandload")
public abstract class ExpandLoad extends MaskedRead {
  @Override
  protected void verify() {
    verifyPacked(mask());
  }
}
