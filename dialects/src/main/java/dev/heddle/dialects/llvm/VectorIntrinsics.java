package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;

/** The intrinsics that make, split and join vectors. */
public final class VectorIntrinsics {
  private VectorIntrinsics() {}

  private static final long MAX_BITS = 1L << 17;

  /** Gives the factor by which the machine multiplies scalable sizes. */
  @Op(name = "intr.vscale")
  public abstract static class LlvmVScale extends Operation {
    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Gives a vector whose lanes count up from zero. */
  @Op(name = "intr.stepvector", format = "attr-dict `:` type($result)")
  public abstract static class LlvmStepVector extends Operation implements Pure {
    @Result(LlvmConstraints.IntVector.class)
    public abstract Value result();
  }

  /** Selects the lanes whose number, added to a base, is below a bound. */
  @Op(
      name = "intr.get.active.lane.mask",
      format = "$base `,` $bound attr-dict `:` type($base) `,` type($bound) `to` type($result)")
  public abstract static class LlvmActiveLaneMask extends Operation implements Pure {
    @Operand(LlvmConstraints.OneInt.class)
    public abstract Value base();

    @Operand(LlvmConstraints.OneInt.class)
    public abstract Value bound();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Takes a run of lanes out of a vector. */
  @Op(
      name = "intr.vector.extract",
      format = "$source `[` $position `]` attr-dict `:` type($result) `from` type($source)")
  public abstract static class LlvmVectorExtract extends Operation implements Pure {
    @Operand(LlvmConstraints.OneVector.class)
    public abstract Value source();

    @Attr("pos")
    public abstract long position();

    @Result(LlvmConstraints.OneVector.class)
    public abstract Value result();

    @Override
    protected void verify() {
      verifyPart(this, result(), source());
    }
  }

  /** Replaces a run of lanes in a vector. */
  @Op(
      name = "intr.vector.insert",
      format = "$part `,` $whole `[` $position `]` attr-dict `:` type($part) `into` type($result)")
  public abstract static class LlvmVectorInsert extends Operation implements Pure {
    @Operand(LlvmConstraints.OneVector.class)
    public abstract Value whole();

    @Operand(LlvmConstraints.OneVector.class)
    public abstract Value part();

    @Attr("pos")
    public abstract long position();

    @Result(type = "whole")
    public abstract Value result();

    @Override
    protected void verify() {
      verifyPart(this, part(), whole());
    }
  }

  /** Takes lanes from two vectors in turn. */
  @Op(name = "intr.vector.interleave2")
  public abstract static class LlvmInterleave extends Operation implements Pure {
    @Operand(LlvmConstraints.OneVector.class)
    public abstract Value even();

    @Operand(type = "even")
    public abstract Value odd();

    @Result(LlvmConstraints.OneVector.class)
    public abstract Value result();

    @Override
    protected void verify() {
      VectorType half = even().type(VectorType.class);
      VectorType whole = result().type(VectorType.class);
      require(
          whole.dim(0) == 2 * half.dim(0)
              && whole.isScalable() == half.isScalable()
              && whole.elementType() == half.elementType(),
          "needs a result with twice the lanes of an operand");
    }
  }

  /** Splits a vector into a struct of its even and its odd lanes. */
  @Op(name = "intr.vector.deinterleave2")
  public abstract static class LlvmDeinterleave extends Operation implements Pure {
    @Operand(LlvmConstraints.OneVector.class)
    public abstract Value input();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  private static void verifyPart(Operation op, Value part, Value whole) {
    VectorType inner = part.type(VectorType.class);
    VectorType outer = whole.type(VectorType.class);
    op.require(fits(inner) && fits(outer), "takes vectors of at most " + MAX_BITS + " bits");
    op.require(
        outer.isScalable() || !inner.isScalable(),
        "cannot have a scalable vector as a part of a fixed one");
  }

  private static boolean fits(VectorType type) {
    return type.dim(0) <= MAX_BITS / Math.max(1, Compatibility.bitsOf(type.elementType()));
  }
}
