package dev.heddle.dialects.math;

import dev.heddle.dialects.arith.FastMath;
import dev.heddle.dialects.arith.HasFastMath;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** The ops that tell which class of values a float belongs to. */
@Family(format = "$operand attr-dict `:` type($operand)")
public abstract class FloatTest extends Operation implements Pure, Elementwise, HasFastMath {
  @Operand(Constraints.FloatLike.class)
  public abstract Value operand();

  @Override
  @Attr(orElse = "NONE")
  public abstract FastMath fastmath();

  @Result(type = "mask(operand)")
  public abstract Value result();

  /** Tests that a float is neither infinite nor NaN. */
  @Op(name = "isfinite")
  public abstract static class IsFinite extends FloatTest {}

  /** Tests that a float is infinite. */
  @Op(name = "isinf")
  public abstract static class IsInf extends FloatTest {}

  /** Tests that a float is NaN. */
  @Op(name = "isnan")
  public abstract static class IsNaN extends FloatTest {}

  /** Tests that a float is finite, and neither zero nor subnormal. */
  @Op(name = "isnormal")
  public abstract static class IsNormal extends FloatTest {}
}
