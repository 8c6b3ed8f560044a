package dev.heddle.dialects.memref;

import dev.heddle.ir.decl.Op;

/** Allocates a buffer that lives until it is deallocated. */
@Op(name = "alloc")
public abstract class Alloc extends Allocation {
  @Override
  public String resultName(int index) {
    return "alloc";
  }
}
