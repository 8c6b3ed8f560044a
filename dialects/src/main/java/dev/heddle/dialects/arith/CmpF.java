package dev.heddle.dialects.arith;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** Compares two floats. */
@Op(
    name = "cmpf",
    format = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")
public abstract class CmpF extends Operation implements Pure, Elementwise, HasFastMath {
  @Attr
  public abstract CmpFPredicate predicate();

  @Operand(Constraints.FloatLike.class)
  public abstract Value lhs();

  @Operand(type = "lhs")
  public abstract Value rhs();

  @Override
  @Attr(orElse = "NONE")
  public abstract FastMath fastmath();

  @Result(type = "mask(lhs)")
  public abstract Value result();
}
