package dev.heddle.dialects.vector;

import dev.heddle.ir.decl.Op;

/** Writes the lanes where a mask is true to consecutive elements, without gaps. */
@Op(name = "compressstore")
public abstract class CompressStore extends MaskedWrite {
  @Override
  protected void verify() {
    verifyPacked(mask());
  }
}
