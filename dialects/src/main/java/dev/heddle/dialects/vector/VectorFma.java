package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** Multiplies two vectors and adds a third, rounding only once. */
@Op(name = "fma", format = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)")
public abstract class VectorFma extends Operation implements Pure, Elementwise {
  @Operand(VectorConstraints.OfFloats.class)
  public abstract Value lhs();

  @Operand(type = "lhs")
  public abstract Value rhs();

  @Operand(type = "lhs")
  public abstract Value acc();

  @Result(type = "lhs")
  public abstract Value result();
}
