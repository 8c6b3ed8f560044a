package dev.heddle.dialects.math;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** The functions of one integer. */
@Family(format = "$operand attr-dict `:` type($result)")
public abstract class IntUnary extends Operation implements Pure, Elementwise {
  @Operand(Constraints.IntOrIndexLike.class)
  public abstract Value operand();

  @Result(type = "operand")
  public abstract Value result();

  /** Gives the magnitude of a signed integer. */
  @Op(name = "absi")
  public abstract static class AbsI extends IntUnary {}

  /** Counts the zeros above the highest bit that is set. */
  @Op(name = "ctlz")
  public abstract static class Ctlz extends IntUnary {}

  /** Counts the zeros below the lowest bit that is set. */
  @Op(name = "cttz")
  public abstract static class Cttz extends IntUnary {}

  /** Counts the bits that are set. */
  @Op(name = "ctpop")
  public abstract static class CtPop extends IntUnary {}
}
