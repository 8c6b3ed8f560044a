package dev.heddle.dialects.math;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** Raises a signed integer to a power that is a signed integer. */
@Op(name = "ipowi", format = "$lhs `,` $rhs attr-dict `:` type($result)")
public abstract class IPowI extends Operation implements Pure, Elementwise {
  @Operand(Constraints.IntOrIndexLike.class)
  public abstract Value lhs();

  @Operand(type = "lhs")
  public abstract Value rhs();

  @Result(type = "lhs")
  public abstract Value result();

  /** A negative power of zero is a division by zero. */
  @Override
  public boolean isSpeculatable() {
    return (Arith.intValue(rhs()) instanceof Long exponent && exponent >= 0)
        || (Arith.intValue(lhs()) instanceof Long base && base != 0);
  }
}
