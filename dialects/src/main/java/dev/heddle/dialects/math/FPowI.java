package dev.heddle.dialects.math;

import dev.heddle.dialects.arith.FastMath;
import dev.heddle.dialects.arith.HasFastMath;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.ShapedType;

/** Raises a float to a power that is a signed integer. */
@Op(
    name = "fpowi",
    format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)")
public abstract class FPowI extends Operation implements Pure, Elementwise, HasFastMath {
  @Operand(Constraints.FloatLike.class)
  public abstract Value lhs();

  @Operand(Constraints.IntOrIndexLike.class)
  public abstract Value rhs();

  @Override
  @Attr(orElse = "NONE")
  public abstract FastMath fastmath();

  @Result(type = "lhs")
  public abstract Value result();

  @Override
  protected void verify() {
    require(
        lhs().type() instanceof ShapedType == rhs().type() instanceof ShapedType,
        "needs operands of one shape");
  }
}
