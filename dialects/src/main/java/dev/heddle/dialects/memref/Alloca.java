package dev.heddle.dialects.memref;

import dev.heddle.ir.decl.Op;
import dev.heddle.ir.trait.AllocationScope;

/** Allocates a buffer that lives until control leaves the enclosing function or scope. */
@Op(name = "alloca")
public abstract class Alloca extends Allocation {
  @Override
  public String resultName(int index) {
    return "alloca";
  }

  @Override
  protected void verify() {
    require(
        enclosing(AllocationScope.class) != null,
        "must be inside a function or another scope that frees it");
    super.verify();
  }
}
