package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.attr.Metadata;
import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.Optional;

/** An instruction that converts a value to another type. */
@Family(format = "$input attr-dict `:` type($input) `to` type($result)")
public abstract class Conversion extends Operation implements Pure {
  public abstract Value input();

  public abstract Value result();

  /** Drops the high bits of an integer. */
  @Op(
      name = "trunc",
      format =
          "$input (`` custom<OverflowFlags>($overflow)^)? attr-dict `:` type($input) `to`"
              + " type($result)")
  public abstract static class LlvmTrunc extends Conversion {
    @Override
    @Operand(LlvmConstraints.Ints.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Ints.class)
    public abstract Value result();

    @Attr(value = "overflowFlags", bits = 32, orElse = "0")
    public abstract long overflow();

    @Override
    protected void verify() {
      OverflowFlags.verify(this, overflow());
    }
  }

  /** One that makes an integer wider. */
  public abstract static class Extension extends Conversion {
    @Override
    @Operand(LlvmConstraints.Ints.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Ints.class)
    public abstract Value result();

    @Override
    protected void verify() {
      Type from = input().type();
      Type to = result().type();
      require(
          from.withElement(to.elementOrSelf()) == to, "needs an operand and a result of one shape");
      require(
          Compatibility.bitsOf(from.elementOrSelf()) < Compatibility.bitsOf(to.elementOrSelf()),
          "needs a result that is wider than its operand");
    }
  }

  /** Widens an integer with copies of its sign. */
  @Op(name = "sext")
  public abstract static class LlvmSExt extends Extension {}

  /** Widens an integer with zeros. */
  @Op(
      name = "zext",
      format = "(`nneg` $nonNegative^)? $input attr-dict `:` type($input) `to` type($result)")
  public abstract static class LlvmZExt extends Extension implements Foldable {
    @Attr("nonNeg")
    public abstract boolean nonNegative();

    @Override
    public boolean fold(Folder folder) {
      return folder.constant(input()) instanceof IntegerAttr value
          && folder.to(IntegerAttr.of(result().type(), value.unsignedBigValue()));
    }
  }

  /** Converts a float to a wider format. */
  @Op(name = "fpext")
  public abstract static class LlvmFpExt extends Conversion {
    @Override
    @Operand(LlvmConstraints.Floats.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Floats.class)
    public abstract Value result();
  }

  /** Rounds a float to a narrower format. */
  @Op(name = "fptrunc")
  public abstract static class LlvmFpTrunc extends Conversion {
    @Override
    @Operand(LlvmConstraints.Floats.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Floats.class)
    public abstract Value result();
  }

  /** Converts a float to a signed integer, rounding towards zero. */
  @Op(name = "fptosi")
  public abstract static class LlvmFpToSi extends Conversion {
    @Override
    @Operand(LlvmConstraints.Floats.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Ints.class)
    public abstract Value result();
  }

  /** Converts a float to an unsigned integer, rounding towards zero. */
  @Op(name = "fptoui")
  public abstract static class LlvmFpToUi extends Conversion {
    @Override
    @Operand(LlvmConstraints.Floats.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Ints.class)
    public abstract Value result();
  }

  /** Converts a signed integer to the nearest float. */
  @Op(name = "sitofp")
  public abstract static class LlvmSiToFp extends Conversion {
    @Override
    @Operand(LlvmConstraints.Ints.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Floats.class)
    public abstract Value result();
  }

  /** Converts an unsigned integer to the nearest float. */
  @Op(
      name = "uitofp",
      format = "(`nneg` $nonNegative^)? $input attr-dict `:` type($input) `to` type($result)")
  public abstract static class LlvmUiToFp extends Conversion {
    @Override
    @Operand(LlvmConstraints.Ints.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Floats.class)
    public abstract Value result();

    @Attr("nonNeg")
    public abstract boolean nonNegative();
  }

  /** Gives the address of a pointer as an integer. */
  @Op(name = "ptrtoint")
  public abstract static class LlvmPtrToInt extends Conversion {
    @Override
    @Operand(LlvmConstraints.Pointers.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Ints.class)
    public abstract Value result();
  }

  /** Makes a pointer from an address. */
  @Op(
      name = "inttoptr",
      format =
          "$input (`dereferenceable` `` custom<Dereferenceable>($dereferenceable)^)? attr-dict `:`"
              + " type($input) `to` type($result)")
  public abstract static class LlvmIntToPtr extends Conversion implements HasMetadata {
    @Override
    @Operand(LlvmConstraints.Ints.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Pointers.class)
    public abstract Value result();

    @Attr
    public abstract Optional<Metadata> dereferenceable();
  }

  /** One that loses nothing, so that two of a kind in a row can be one. */
  public abstract static class Reinterpretation extends Conversion
      implements Foldable, FoldableInPlace {
    @Override
    public boolean fold(Folder folder) {
      Value source = input().type() == result().type() ? input() : skipLike();
      return source.type() == result().type() && folder.to(source);
    }

    @Override
    public boolean foldInPlace() {
      Value source = skipLike();
      if (source == input()) {
        return false;
      }
      setOperand(0, source);
      return true;
    }

    private Value skipLike() {
      return input().definer() instanceof Conversion earlier && earlier.info() == info()
          ? earlier.input()
          : input();
    }
  }

  /** Converts a pointer to another address space. */
  @Op(name = "addrspacecast")
  public abstract static class LlvmAddrSpaceCast extends Reinterpretation {
    @Override
    @Operand(LlvmConstraints.Pointers.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.Pointers.class)
    public abstract Value result();
  }

  /** Reads the bits of a value as another type. */
  @Op(name = "bitcast")
  public abstract static class LlvmBitcast extends Reinterpretation {
    @Override
    @Operand(LlvmConstraints.NonAggregate.class)
    public abstract Value input();

    @Override
    @Result(LlvmConstraints.NonAggregate.class)
    public abstract Value result();

    @Override
    protected void verify() {
      Type from = input().type();
      Type to = result().type();
      if (from.elementOrSelf() instanceof PointerType
          || to.elementOrSelf() instanceof PointerType) {
        require(
            from.elementOrSelf() == to.elementOrSelf(),
            "converts pointers only to pointers of the same address space");
        require(
            (from instanceof VectorType) == (to instanceof VectorType),
            "cannot convert between a pointer and a vector of pointers");
      }
    }
  }
}
