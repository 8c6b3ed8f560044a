package dev.heddle.dialects.linalg;

import dev.heddle.ir.Operation;
import dev.heddle.ir.UnregisteredOp;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ReturnLike;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Ends the body of a structured op with the new element of each output. */
@Op(name = "yield", format = "$values attr-dict (`:` type($values)^)?")
public abstract class LinalgYield extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify() {
    if (parent() instanceof UnregisteredOp foreign && foreign.name().startsWith("linalg.")) {
      // The other linalg ops pass through in generic form, and their bodies end like this too.
      return;
    }
    if (!(parent() instanceof StructuredOp owner)) {
      throw error("must stand directly in a linalg op");
    }
    List<Type> elements = new ArrayList<>();
    for (Value output : owner.outputs()) {
      elements.add(StructuredOp.elementOf(output));
    }
    if (!Value.typesOf(values()).equals(elements)) {
      throw error(
          "yields "
              + Value.typesOf(values())
              + ", but the outputs of its '"
              + owner.name()
              + "' hold "
              + elements);
    }
  }
}
