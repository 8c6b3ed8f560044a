package dev.heddle.dialects.llvm;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Commutative;
import dev.heddle.ir.trait.Pure;
import java.math.BigInteger;

/** An instruction on two integers, or on two vectors of them. */
@Family(format = "$lhs `,` $rhs attr-dict `:` type($result)")
public abstract class IntInstruction extends Operation implements Pure {
  @Operand(type = "result")
  public abstract Value lhs();

  @Operand(type = "result")
  public abstract Value rhs();

  @Result(LlvmConstraints.Ints.class)
  public abstract Value result();

  /** One that may promise not to wrap. */
  @Family(
      format = "$lhs `,` $rhs (`` custom<OverflowFlags>($overflow)^)? attr-dict `:` type($result)")
  public abstract static class Wrapping extends IntInstruction {
    @Attr(value = "overflowFlags", bits = 32, orElse = "0")
    public abstract long overflow();

    @Override
    protected void verify() {
      OverflowFlags.verify(this, overflow());
    }
  }

  /** One that may promise to lose no bits. */
  @Family(format = "(`exact` $exact^)? $lhs `,` $rhs attr-dict `:` type($result)")
  public abstract static class Exact extends IntInstruction {
    @Attr("isExact")
    public abstract boolean exact();
  }

  /** Adds two integers. */
  @Op(name = "add")
  public abstract static class LlvmAdd extends Wrapping implements Commutative {}

  /** Subtracts one integer from another. */
  @Op(name = "sub")
  public abstract static class LlvmSub extends Wrapping {}

  /** Multiplies two integers. */
  @Op(name = "mul")
  public abstract static class LlvmMul extends Wrapping implements Commutative {}

  /** Shifts an integer to the left. */
  @Op(name = "shl")
  public abstract static class LlvmShl extends Wrapping implements Foldable {
    @Override
    public boolean fold(Folder folder) {
      return folder.constant(lhs()) instanceof IntegerAttr value
          && folder.constant(rhs()) instanceof IntegerAttr count
          && count.unsignedBigValue().compareTo(BigInteger.valueOf(value.width())) < 0
          && folder.to(
              IntegerAttr.of(
                  value.type(), value.bigValue().shiftLeft((int) count.unsignedValue())));
    }
  }

  /** Shifts an integer to the right, filling with zeros. */
  @Op(name = "lshr")
  public abstract static class LlvmLShr extends Exact {}

  /** Shifts an integer to the right, filling with its sign. */
  @Op(name = "ashr")
  public abstract static class LlvmAShr extends Exact {}

  /** Divides signed integers, rounding towards zero. */
  @Op(name = "sdiv")
  public abstract static class LlvmSDiv extends Exact {
    @Override
    public boolean isSpeculatable() {
      return canDivide(true);
    }
  }

  /** Divides unsigned integers. */
  @Op(name = "udiv")
  public abstract static class LlvmUDiv extends Exact {
    @Override
    public boolean isSpeculatable() {
      return canDivide(false);
    }
  }

  /** Gives the remainder of a signed division. */
  @Op(name = "srem")
  public abstract static class LlvmSRem extends IntInstruction {
    @Override
    public boolean isSpeculatable() {
      return canDivide(true);
    }
  }

  /** Gives the remainder of an unsigned division. */
  @Op(name = "urem")
  public abstract static class LlvmURem extends IntInstruction {
    @Override
    public boolean isSpeculatable() {
      return canDivide(false);
    }
  }

  /** Gives the bits that are set in both operands. */
  @Op(name = "and")
  public abstract static class LlvmAnd extends IntInstruction {}

  /** Gives the bits that are set in one operand only. */
  @Op(name = "xor")
  public abstract static class LlvmXor extends IntInstruction {}

  /** Gives the bits that are set in either operand. */
  @Op(name = "or", format = "(`disjoint` $disjoint^)? $lhs `,` $rhs attr-dict `:` type($result)")
  public abstract static class LlvmOr extends IntInstruction implements Foldable {
    @Attr("isDisjoint")
    public abstract boolean disjoint();

    @Override
    public boolean fold(Folder folder) {
      return folder.constant(lhs()) instanceof IntegerAttr left
          && folder.constant(rhs()) instanceof IntegerAttr right
          && folder.to(IntegerAttr.of(left.type(), left.bigValue().or(right.bigValue())));
    }
  }

  /** Whether dividing by the right operand is defined, whatever the left one is. */
  final boolean canDivide(boolean signed) {
    return rhs().constant() instanceof IntegerAttr divisor
        && !divisor.isZero()
        && !(signed && divisor == IntegerAttr.of(divisor.type(), -1));
  }
}
