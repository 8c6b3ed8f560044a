package dev.heddle.dialects.affine;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ReturnLike;
import java.util.List;

/** Ends a region of an affine loop or conditional, and hands values to it. */
@Op(name = "yield", format = "attr-dict ($values^ `:` type($values))?")
public abstract class AffineYield extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify() {
    if (!(parent() instanceof AffineControl owner)) {
      throw error("must stand directly in an 'affine.for', 'if' or 'parallel'");
    }
    if (!Value.typesOf(values()).equals(owner.resultTypes())) {
      throw error(
          "yields "
              + Value.typesOf(values())
              + ", but its '"
              + owner.name()
              + "' returns "
              + owner.resultTypes());
    }
  }
}
