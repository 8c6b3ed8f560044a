package dev.heddle.dialects.llvm;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;

/** An intrinsic on integers, or on vectors of them. */
public abstract class IntIntrinsic extends Operation implements Pure {
  @Operand(LlvmConstraints.Ints.class)
  public abstract Value a();

  /** One whose result has the type of its operand. */
  @Family(format = "`(` $a `)` attr-dict `:` functional-type($a, $result)")
  public abstract static class Unary extends IntIntrinsic {
    @Result(type = "a")
    public abstract Value result();
  }

  /** One with two operands of the type of its result. */
  @Family(format = "`(` $a `,` $b `)` attr-dict `:` functional-type($a, $b, $result)")
  public abstract static class Binary extends Unary {
    @Operand(type = "a")
    public abstract Value b();
  }

  /** One with three operands of the type of its result. */
  @Family(format = "`(` $a `,` $b `,` $c `)` attr-dict `:` functional-type($a, $b, $c, $result)")
  public abstract static class Ternary extends Binary {
    @Operand(type = "a")
    public abstract Value c();
  }

  /** Reverses the order of the bits. */
  @Op(name = "intr.bitreverse")
  public abstract static class LlvmBitReverse extends Unary {}

  /** Reverses the order of the bytes. */
  @Op(name = "intr.bswap")
  public abstract static class LlvmByteSwap extends Unary {}

  /** Counts the bits that are set. */
  @Op(name = "intr.ctpop")
  public abstract static class LlvmCtPop extends Unary {}

  /** Gives the greater of two signed integers. */
  @Op(name = "intr.smax")
  public abstract static class LlvmSMax extends Binary {}

  /** Gives the lesser of two signed integers. */
  @Op(name = "intr.smin")
  public abstract static class LlvmSMin extends Binary {}

  /** Gives the greater of two unsigned integers. */
  @Op(name = "intr.umax")
  public abstract static class LlvmUMax extends Binary {}

  /** Gives the lesser of two unsigned integers. */
  @Op(name = "intr.umin")
  public abstract static class LlvmUMin extends Binary {}

  /** Adds signed integers, stopping at the ends of their range. */
  @Op(name = "intr.sadd.sat")
  public abstract static class LlvmSAddSat extends Binary {}

  /** Adds unsigned integers, stopping at the end of their range. */
  @Op(name = "intr.uadd.sat")
  public abstract static class LlvmUAddSat extends Binary {}

  /** Subtracts signed integers, stopping at the ends of their range. */
  @Op(name = "intr.ssub.sat")
  public abstract static class LlvmSSubSat extends Binary {}

  /** Subtracts unsigned integers, stopping at zero. */
  @Op(name = "intr.usub.sat")
  public abstract static class LlvmUSubSat extends Binary {}

  /** Shifts a signed integer left, stopping at the ends of its range. */
  @Op(name = "intr.sshl.sat")
  public abstract static class LlvmSShlSat extends Binary {}

  /** Shifts an unsigned integer left, stopping at the end of its range. */
  @Op(name = "intr.ushl.sat")
  public abstract static class LlvmUShlSat extends Binary {}

  /** Shifts two joined integers left, and gives the high half. */
  @Op(name = "intr.fshl")
  public abstract static class LlvmFShl extends Ternary {}

  /** Shifts two joined integers right, and gives the low half. */
  @Op(name = "intr.fshr")
  public abstract static class LlvmFShr extends Ternary {}

  /** One that counts the zeros at one end. */
  public abstract static class ZeroCount extends IntIntrinsic {
    @Attr("is_zero_poison")
    public abstract Boolean zeroIsPoison();

    @Result(type = "a")
    public abstract Value result();
  }

  /** Counts the zeros above the highest bit that is set. */
  @Op(name = "intr.ctlz")
  public abstract static class LlvmCtlz extends ZeroCount {}

  /** Counts the zeros below the lowest bit that is set. */
  @Op(name = "intr.cttz")
  public abstract static class LlvmCttz extends ZeroCount {}

  /** Gives the magnitude of a signed integer. */
  @Op(name = "intr.abs")
  public abstract static class LlvmAbs extends IntIntrinsic {
    @Attr("is_int_min_poison")
    public abstract Boolean smallestIsPoison();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** One that gives -1, 0 or 1 for less, equal or greater. */
  @Family(format = "`(` $a `,` $b `)` attr-dict `:` functional-type($a, $b, $result)")
  public abstract static class ThreeWay extends IntIntrinsic {
    @Operand(type = "a")
    public abstract Value b();

    @Result(LlvmConstraints.Ints.class)
    public abstract Value result();
  }

  /** Compares signed integers, giving -1, 0 or 1. */
  @Op(name = "intr.scmp")
  public abstract static class LlvmSCmp extends ThreeWay {}

  /** Compares unsigned integers, giving -1, 0 or 1. */
  @Op(name = "intr.ucmp")
  public abstract static class LlvmUCmp extends ThreeWay {}

  /** One that gives a struct of its result and whether that overflowed. */
  public abstract static class Checked extends IntIntrinsic {
    @Operand(LlvmConstraints.Ints.class)
    public abstract Value b();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();

    @Override
    protected void verify() {
      require(
          a().type().elementOrSelf() == b().type().elementOrSelf(),
          "needs operands of one integer type");
    }
  }

  /** Adds signed integers, and says whether that overflowed. */
  @Op(name = "intr.sadd.with.overflow")
  public abstract static class LlvmSAddWithOverflow extends Checked {}

  /** Adds unsigned integers, and says whether that overflowed. */
  @Op(name = "intr.uadd.with.overflow")
  public abstract static class LlvmUAddWithOverflow extends Checked {}

  /** Subtracts signed integers, and says whether that overflowed. */
  @Op(name = "intr.ssub.with.overflow")
  public abstract static class LlvmSSubWithOverflow extends Checked {}

  /** Subtracts unsigned integers, and says whether that overflowed. */
  @Op(name = "intr.usub.with.overflow")
  public abstract static class LlvmUSubWithOverflow extends Checked {}

  /** Multiplies signed integers, and says whether that overflowed. */
  @Op(name = "intr.smul.with.overflow")
  public abstract static class LlvmSMulWithOverflow extends Checked {}

  /** Multiplies unsigned integers, and says whether that overflowed. */
  @Op(name = "intr.umul.with.overflow")
  public abstract static class LlvmUMulWithOverflow extends Checked {}
}
