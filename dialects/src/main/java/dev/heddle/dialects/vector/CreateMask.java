package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import java.util.List;

/** Returns a mask that is true where every subscript is below its operand. */
@Op(name = "create_mask", format = "$bounds attr-dict `:` type($result)")
public abstract class CreateMask extends Operation implements Pure {
  @Operand(IndexType.class)
  public abstract List<Value> bounds();

  @Result(VectorConstraints.OfBools.class)
  public abstract Value result();

  @Override
  protected void verify() {
    require(
        bounds().size() == ConstantMask.boundedAxes(result()).size(),
        "needs one bound for each dimension");
  }
}
