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

/** Limits a float to a range. */
@Op(
    name = "clampf",
    format =
        "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:`"
            + " type($result)")
public abstract class ClampF extends Operation implements Pure, Elementwise, HasFastMath {
  @Operand(Constraints.FloatLike.class)
  public abstract Value value();

  @Operand(type = "value")
  public abstract Value min();

  @Operand(type = "value")
  public abstract Value max();

  @Override
  @Attr(orElse = "NONE")
  public abstract FastMath fastmath();

  @Result(type = "value")
  public abstract Value result();
}
