package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.attr.Filler;
import dev.heddle.dialects.llvm.type.TargetType;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IntegerType;

/** A constant that its type alone describes. */
@Family(format = "attr-dict `:` type($result)")
public abstract class FilledConstant extends Operation implements Pure {
  @Result(LlvmConstraints.Any.class)
  public abstract Value result();

  /** Gives the value whose bits are all zero, such as the null pointer. */
  @Op(name = "mlir.zero")
  public abstract static class LlvmZero extends FilledConstant implements ConstantLike {
    @Override
    public Attribute literal() {
      return Filler.ZERO;
    }

    @Override
    public Attribute constantValue() {
      return result().type() instanceof IntegerType type ? IntegerAttr.of(type, 0) : Filler.ZERO;
    }

    @Override
    protected void verify() {
      require(
          !(result().type() instanceof TargetType target) || target.isData(),
          "has a target's type that has no zero");
    }
  }

  /** Gives a value that may be anything, and something else at each use. */
  @Op(name = "mlir.undef")
  public abstract static class LlvmUndef extends FilledConstant implements ConstantLike {
    @Override
    public Attribute constantValue() {
      return Filler.UNDEF;
    }
  }

  /** Gives a value that spoils whatever is computed from it. */
  @Op(name = "mlir.poison")
  public abstract static class LlvmPoison extends FilledConstant implements ConstantLike {
    @Override
    public Attribute constantValue() {
      return Filler.POISON;
    }
  }

  /** Gives the empty token. */
  @Op(name = "mlir.none")
  public abstract static class LlvmNone extends FilledConstant {
    @Override
    @Result(LlvmConstraints.OneToken.class)
    public abstract Value result();
  }
}
