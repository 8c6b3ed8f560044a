package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import java.util.List;

/** Makes a vector of all its elements, given in row-major order. */
@Op(
    name = "from_elements",
    format =
        "$elements attr-dict `:` type($result) `` custom<ElementTypes>(type($result),"
            + " type($elements))")
public abstract class FromElements extends Operation implements Pure {
  @Operand
  public abstract List<Value> elements();

  @Result(VectorConstraints.Fixed.class)
  public abstract Value result();

  @Override
  protected void verify() {
    ElementTypes.verify(this, result(), elements());
  }
}
