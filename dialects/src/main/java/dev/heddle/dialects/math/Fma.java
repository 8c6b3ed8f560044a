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

/** Multiplies two floats and adds a third, rounding once. */
@Op(
    name = "fma",
    format = "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class Fma extends Operation implements Pure, Elementwise, HasFastMath {
  @Operand(Constraints.FloatLike.class)
  public abstract Value a();

  @Operand(type = "a")
  public abstract Value b();

  @Operand(type = "a")
  public abstract Value c();

  @Override
  @Attr(orElse = "NONE")
  public abstract FastMath fastmath();

  @Result(type = "a")
  public abstract Value result();
}
