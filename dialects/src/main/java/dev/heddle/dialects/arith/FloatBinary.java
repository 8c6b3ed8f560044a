package dev.heddle.dialects.arith;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Commutative;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** The float ops that combine two values of one type into a third. */
@Family(format = "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public abstract class FloatBinary extends Operation implements Pure, Elementwise, HasFastMath {
  @Operand(Constraints.FloatLike.class)
  public abstract Value lhs();

  @Operand(type = "lhs")
  public abstract Value rhs();

  @Override
  @Attr(orElse = "NONE")
  public abstract FastMath fastmath();

  @Result(type = "lhs")
  public abstract Value result();

  /** Adds two floats. */
  @Op(name = "addf")
  public abstract static class AddF extends FloatBinary implements Commutative {}

  /** Subtracts the second float from the first. */
  @Op(name = "subf")
  public abstract static class SubF extends FloatBinary {}

  /** Multiplies two floats. */
  @Op(name = "mulf")
  public abstract static class MulF extends FloatBinary implements Commutative {}

  /** Divides the first float by the second. */
  @Op(name = "divf")
  public abstract static class DivF extends FloatBinary {}

  /** Gives the exact remainder of a division that rounds towards zero. */
  @Op(name = "remf")
  public abstract static class RemF extends FloatBinary {}

  /** Picks the larger of two floats, or NaN if either is NaN. */
  @Op(name = "maximumf")
  public abstract static class MaximumF extends FloatBinary implements Commutative {}

  /** Picks the smaller of two floats, or NaN if either is NaN. */
  @Op(name = "minimumf")
  public abstract static class MinimumF extends FloatBinary implements Commutative {}

  /** Picks the larger of two floats, preferring a number to NaN. */
  @Op(name = "maxnumf")
  public abstract static class MaxNumF extends FloatBinary implements Commutative {}

  /** Picks the smaller of two floats, preferring a number to NaN. */
  @Op(name = "minnumf")
  public abstract static class MinNumF extends FloatBinary implements Commutative {}
}
