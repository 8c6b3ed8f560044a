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

/** Flips the sign of a float. */
@Op(name = "negf", format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class NegF extends Operation implements Pure, Elementwise, HasFastMath {
  @Operand(Constraints.FloatLike.class)
  public abstract Value operand();

  @Override
  @Attr(orElse = "NONE")
  public abstract FastMath fastmath();

  @Result(type = "operand")
  public abstract Value result();
}
