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
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** Gives both the sine and the cosine of an angle in radians. */
@Op(name = "sincos", format = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)")
public abstract class SinCos extends Operation
    implements Pure, Elementwise, HasFastMath, NamesValues {
  @Operand(Constraints.FloatLike.class)
  public abstract Value operand();

  @Override
  @Attr(orElse = "NONE")
  public abstract FastMath fastmath();

  @Result(type = "operand")
  public abstract Value sin();

  @Result(type = "operand")
  public abstract Value cos();

  @Override
  public String resultName(int index) {
    return index == 0 ? "sin" : "cos";
  }
}
