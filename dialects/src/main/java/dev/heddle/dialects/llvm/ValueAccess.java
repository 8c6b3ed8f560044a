package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.attr.AtomicOperator;
import dev.heddle.dialects.llvm.attr.AtomicOrdering;
import dev.heddle.dialects.llvm.attr.Metadata;
import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.dialects.llvm.type.StructType;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.List;
import java.util.Optional;

/** An instruction that reads or writes one value through a pointer, perhaps atomically. */
public abstract class ValueAccess extends MemoryAccess {
  @Attr
  public abstract Optional<Long> alignment();

  @Attr("volatile_")
  public abstract boolean isVolatile();

  /** The threads with which an atomic access is ordered, if not all. */
  @Attr
  public abstract Optional<String> syncscope();

  final void verifyAtomicType(Type type) {
    int bits = Compatibility.isShallow(type) ? Compatibility.bitsOf(type) : 0;
    require(
        type instanceof PointerType || (bits >= Byte.SIZE && Integer.bitCount(bits) == 1),
        "can be atomic only on a pointer, or on a number whose size in bytes is a power of 2");
  }

  /** One that either reads or writes. */
  public abstract static class OneWay extends ValueAccess implements HasEffects {
    @Attr(orElse = "NOT_ATOMIC")
    public abstract AtomicOrdering ordering();

    @Attr
    public abstract boolean nontemporal();

    @Attr
    public abstract boolean invariantGroup();

    final void verifyOrdering(Type type, AtomicOrdering meaningless) {
      if (ordering() == AtomicOrdering.NOT_ATOMIC) {
        require(syncscope().isEmpty(), "is not atomic, so it takes no syncscope");
        return;
      }
      verifyAtomicType(type);
      if (ordering() == meaningless || ordering() == AtomicOrdering.ACQ_REL) {
        throw error("cannot have the ordering " + ordering().keyword());
      }
      require(alignment().isPresent(), "is atomic, so it needs an alignment");
    }

    /** A volatile or ordered access must keep its place among all others. */
    final List<Effect> effectsBeside(Effect own) {
      return isVolatile() || ordering().isAtLeastMonotonic()
          ? List.of(own, Effect.READ_ANY, Effect.WRITE_ANY)
          : List.of(own);
    }
  }

  /** Reads a value from memory. */
  @Op(
      name = "load",
      format =
          """
          (`volatile` $isVolatile^)? $pointer (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
          (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)?
          (`dereferenceable` `` custom<Dereferenceable>($dereferenceable)^)?
          attr-dict `:` type($pointer) `->` type($result)\
          """)
  public abstract static class LlvmLoad extends OneWay {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Attr
    public abstract boolean invariant();

    @Attr
    public abstract Optional<Metadata> dereferenceable();

    @Result(LlvmConstraints.Loadable.class)
    public abstract Value result();

    @Override
    protected void verify() {
      verifyOrdering(result().type(), AtomicOrdering.RELEASE);
    }

    @Override
    public List<Effect> effects() {
      return effectsBeside(Effect.read(pointer()));
    }
  }

  /** Writes a value to memory. */
  @Op(
      name = "store",
      format =
          """
          (`volatile` $isVolatile^)? $value `,` $pointer
          (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
          (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` type($pointer)\
          """)
  public abstract static class LlvmStore extends OneWay {
    @Operand(LlvmConstraints.Loadable.class)
    public abstract Value value();

    @Operand(PointerType.class)
    public abstract Value pointer();

    @Override
    protected void verify() {
      verifyOrdering(value().type(), AtomicOrdering.ACQUIRE);
    }

    @Override
    public List<Effect> effects() {
      return effectsBeside(Effect.write(pointer()));
    }
  }

  /** Combines a value in memory with its operand in one step, and gives the old value. */
  @Op(
      name = "atomicrmw",
      format =
          """
          (`volatile` $isVolatile^)? $operator $pointer `,` $value (`syncscope` `(` $syncscope^ `)`)?
          $ordering attr-dict `:` type($pointer) `,` type($value)\
          """)
  public abstract static class LlvmAtomicRmw extends ValueAccess {
    @Attr("bin_op")
    public abstract AtomicOperator operator();

    @Operand(PointerType.class)
    public abstract Value pointer();

    @Operand
    public abstract Value value();

    @Attr
    public abstract AtomicOrdering ordering();

    @Result(type = "value")
    public abstract Value result();

    @Override
    protected void verify() {
      Type type = value().type();
      if (operator().takesFloats()) {
        boolean fixed = Compatibility.isVector(type) && !((VectorType) type).isScalable();
        require(
            Compatibility.isFloat(fixed ? type.elementOrSelf() : type),
            "needs a float or a fixed vector of floats for this operator");
      } else {
        verifyAtomicType(type);
        require(
            operator() == AtomicOperator.XCHG
                || (type instanceof IntegerType integer && integer.width() <= Long.SIZE),
            "needs an integer of at most 64 bits for this operator");
      }
      require(ordering().isAtLeastMonotonic(), "must be at least monotonic");
    }
  }

  /** Replaces a value in memory if it is as expected, and gives the old value and the outcome. */
  @Op(
      name = "cmpxchg",
      format =
          """
          (`weak` $weak^)? (`volatile` $isVolatile^)? $pointer `,` $expected `,` $value
          (`syncscope` `(` $syncscope^ `)`)? $onSuccess $onFailure
          attr-dict `:` type($pointer) `,` type($value)\
          """)
  public abstract static class LlvmCmpXchg extends ValueAccess {
    @Operand(PointerType.class)
    public abstract Value pointer();

    @Operand(type = "value")
    public abstract Value expected();

    @Operand(LlvmConstraints.IntsOrPointers.class)
    public abstract Value value();

    @Attr("success_ordering")
    public abstract AtomicOrdering onSuccess();

    @Attr("failure_ordering")
    public abstract AtomicOrdering onFailure();

    /** Whether it may fail although the value is as expected. */
    @Attr
    public abstract boolean weak();

    @Result(type = "withOutcome(value)")
    public abstract Value result();

    static Type withOutcome(Type type) {
      return type instanceof IntegerType || type instanceof PointerType
          ? StructType.of(List.of(type, IntegerType.I1))
          : type;
    }

    @Override
    protected void verify() {
      verifyAtomicType(value().type());
      require(
          onSuccess().isAtLeastMonotonic() && onFailure().isAtLeastMonotonic(),
          "must be at least monotonic");
      require(
          onFailure() != AtomicOrdering.RELEASE && onFailure() != AtomicOrdering.ACQ_REL,
          "writes nothing when it fails, so it cannot release then");
    }
  }
}
