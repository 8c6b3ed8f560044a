package dev.heddle.dialects.memref;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ReturnLike;

/** Ends the body of a {@code memref.generic_atomic_rmw} with the element to store. */
@Op(name = "atomic_yield", format = "$value attr-dict `:` type($value)")
public abstract class AtomicYield extends Operation implements ReturnLike, Pure {
  @Operand
  public abstract Value value();

  @Override
  protected void verify() {
    if (!(parent() instanceof GenericAtomicRmw update)) {
      throw error("must stand directly in a 'memref.generic_atomic_rmw'");
    }
    if (value().type() != update.result().type()) {
      throw error("yields " + value().type() + " for an element of type " + update.result().type());
    }
  }
}
