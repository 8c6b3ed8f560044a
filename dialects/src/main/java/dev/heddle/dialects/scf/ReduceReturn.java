package dev.heddle.dialects.scf;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Type;

/** Ends a reduction region with the combination of its two arguments. */
@Op(name = "reduce.return", format = "$value attr-dict `:` type($value)")
public abstract class ReduceReturn extends Operation implements Pure, Terminator {
  @Operand
  public abstract Value value();

  @Override
  protected void verify() {
    require(parent() instanceof Reduce, "must stand directly in an 'scf.reduce'");
    Type reduced = block().argument(0).type();
    if (value().type() != reduced) {
      throw error("returns " + value().type() + " from a reduction of " + reduced);
    }
  }
}
