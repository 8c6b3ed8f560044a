package dev.heddle.llvm.export;

import dev.heddle.dialects.llvm.attr.Filler;
import dev.heddle.dialects.llvm.type.AggregateType;
import dev.heddle.dialects.llvm.type.LlvmArrayType;
import dev.heddle.dialects.llvm.type.StructType;
import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A constant of LLVM IR. The parts of an aggregate are made only when they are asked for. */
sealed interface Literal {
  Type type();

  /** An integer or a float, as its bits without a sign. */
  record Scalar(Type type, BigInteger bits) implements Literal {
    /** Wraps the value around to the width of the type. */
    static Scalar of(IntegerType type, BigInteger value) {
      boolean fits = value.signum() >= 0 && value.bitLength() <= type.width();
      return new Scalar(type, fits ? value : value.mod(BigInteger.ONE.shiftLeft(type.width())));
    }

    TypedAttr toAttribute() {
      return type instanceof FloatType floating
          ? FloatAttr.ofBits(floating, bits)
          : IntegerAttr.of(type, bits);
    }
  }

  /** Zero, undefined or poison throughout. */
  record Filled(Type type, Filler filler) implements Literal {}

  /** A vector with one value in all lanes, which is the only way to give a scalable one. */
  record Splat(VectorType type, Literal lane) implements Literal {}

  /** One that is known only as text, such as an address or a computation on one. */
  record Expression(Type type, String text) implements Literal {}

  /** An array, a struct or a vector, some of whose original parts may have been replaced. */
  record Composite(Type type, LongFunction<Literal> original, @Nullable Edits edits)
      implements Literal {}

  /**
   * A persistent tree of parts by index, so that a replacement does not copy the aggregate. The
   * root is part 0, and the others alternate between its two branches.
   */
  record Edits(@Nullable Literal root, @Nullable Edits odd, @Nullable Edits even) {
    private static final Edits NONE = new Edits(null, null, null);

    static Edits put(@Nullable Edits edits, long index, Literal part) {
      Edits old = edits == null ? NONE : edits;
      if (index == 0) {
        return new Edits(part, old.odd, old.even);
      }
      return index % 2 == 1
          ? new Edits(old.root, put(old.odd, (index - 1) / 2, part), old.even)
          : new Edits(old.root, old.odd, put(old.even, (index - 1) / 2, part));
    }

    static @Nullable Literal get(@Nullable Edits edits, long index) {
      if (edits == null) {
        return null;
      }
      return index == 0
          ? edits.root
          : get(index % 2 == 1 ? edits.odd : edits.even, (index - 1) / 2);
    }
  }

  static Literal filled(Type type, Filler filler) {
    return filler == Filler.ZERO && (type instanceof IntegerType || type instanceof FloatType)
        ? new Scalar(type, BigInteger.ZERO)
        : new Filled(type, filler);
  }

  static Literal composite(Type type, LongFunction<Literal> parts) {
    return new Composite(type, parts, null);
  }

  /** How many parts a value of the type has, or -1 if it has no fixed number of them. */
  static long partCount(Type type) {
    return switch (type) {
      case LlvmArrayType array -> array.size();
      case StructType struct when struct.layout() != StructType.Layout.OPAQUE ->
          struct.fields().size();
      case VectorType vector when !vector.isScalable() -> vector.dim(0);
      default -> -1;
    };
  }

  static Type partType(Type type, long index) {
    return type instanceof AggregateType aggregate
        ? Objects.requireNonNull(aggregate.elementAt(index))
        : type.elementOrSelf();
  }

  default Literal part(long index) {
    return switch (this) {
      case Filled(Type type, Filler filler) -> filled(partType(type, index), filler);
      case Splat splat -> splat.lane();
      case Composite whole ->
          Edits.get(whole.edits(), index) instanceof Literal edited
              ? edited
              : whole.original().apply(index);
      case Scalar _, Expression _ ->
          throw new Refusal("needs a part of a constant that only the linker can compute");
    };
  }

  default Literal withPart(long index, Literal part) {
    return this instanceof Composite whole
        ? new Composite(type(), whole.original(), Edits.put(whole.edits(), index, part))
        : new Composite(type(), this::part, Edits.put(null, index, part));
  }
}
