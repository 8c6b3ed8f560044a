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
import java.util.Optional;

/** The conversions between floats and the scaled blocks of the microscaling formats. */
public abstract class ScalingCast extends Operation implements Pure, Elementwise {
  @Operand(Constraints.FloatLike.class)
  public abstract Value in();

  @Operand(Constraints.FloatLike.class)
  public abstract Value scale();

  @Result(Constraints.FloatLike.class)
  public abstract Value out();

  final void verifyWidening(Value narrow, Value wide) {
    if (!Cast.widensFloat(narrow.type().elementOrSelf(), wide.type().elementOrSelf())
        || !Cast.keepsShape(out().type(), in().type(), false)) {
      throw error("cannot convert " + in().type() + " to " + out().type());
    }
  }

  /** Widens a float and multiplies it by the power of two in a scale. */
  @Op(
      name = "scaling_extf",
      format =
          "$in `,` $scale (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to`"
              + " type($out)")
  public abstract static class ScalingExtF extends ScalingCast {
    @Attr
    public abstract Optional<FastMath> fastmath();

    @Override
    protected void verify() {
      verifyWidening(in(), out());
    }
  }

  /** Divides a float by the power of two in a scale and narrows it. */
  @Op(
      name = "scaling_truncf",
      format =
          "$in `,` $scale ($rounding^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,`"
              + " type($scale) `to` type($out)")
  public abstract static class ScalingTruncF extends ScalingCast {
    @Attr(value = "roundingmode", bits = 32)
    public abstract Optional<Rounding> rounding();

    @Attr
    public abstract Optional<FastMath> fastmath();

    @Override
    protected void verify() {
      verifyWidening(out(), in());
    }
  }
}
