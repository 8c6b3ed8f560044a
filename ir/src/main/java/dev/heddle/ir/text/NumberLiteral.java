package dev.heddle.ir.text;

import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.PackedScalars;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.math.BigInteger;

/** A number or boolean as it was written, before its type is known. */
sealed interface NumberLiteral {
  /** The constant of a type that this literal spells, or an error. */
  TypedAttr as(Type type, TokenParser in);

  /** Stores that constant among packed ones. Long lists do without an attribute for each. */
  default void store(PackedScalars packing, byte[] data, int index, TokenParser in) {
    packing.set(data, index, as(packing.type(), in));
  }

  /** The type of the literal if none is written. */
  Type defaultType();

  static NumberLiteral read(TokenParser in) {
    int offset = in.offset();
    boolean negative = in.accept(Token.MINUS);
    NumberLiteral literal;
    if (in.at(Token.INTEGER)) {
      literal = new Whole(offset, negative, in.magnitude(), in.lexer.startsWith("0x"));
    } else if (in.at(Token.FLOAT)) {
      double magnitude = Double.parseDouble(in.spelling());
      literal = new Real(offset, negative ? -magnitude : magnitude);
    } else if (!negative && (in.atKeyword("true") || in.atKeyword("false"))) {
      literal = new Truth(offset, in.atKeyword("true"));
    } else {
      throw in.expected("a number");
    }
    in.advance();
    return literal;
  }

  /** An integer, or in hexadecimal also the bits of a float. */
  record Whole(int offset, boolean negative, BigInteger magnitude, boolean hexadecimal)
      implements NumberLiteral {
    @Override
    public Type defaultType() {
      return IntegerType.I64;
    }

    @Override
    public TypedAttr as(Type type, TokenParser in) {
      if (type instanceof FloatType real) {
        return asBits(real, in);
      }
      if (!type.isIntOrIndexOrFloat()) {
        throw in.error(offset, "an integer cannot have type '" + type + "'");
      }
      BigInteger value = negative ? magnitude.negate() : magnitude;
      if ((negative && value.signum() == 0) || !fits(value, type)) {
        throw in.error(offset, "this integer is out of range for '" + type + "'");
      }
      return IntegerAttr.of(type, value);
    }

    @Override
    public void store(PackedScalars packing, byte[] data, int index, TokenParser in) {
      if (packing.type().isSignlessIntegerOrIndex()
          && packing.size() <= Long.BYTES
          && magnitude.signum() > 0
          && magnitude.bitLength() < IntegerAttr.widthOf(packing.type())) {
        long value = negative ? -magnitude.longValue() : magnitude.longValue();
        packing.setBits(
            data, index, value & -1L >>> (Long.SIZE - IntegerAttr.widthOf(packing.type())));
      } else {
        NumberLiteral.super.store(packing, data, index, in);
      }
    }

    /** A signless type takes both the signed and the unsigned range. */
    private static boolean fits(BigInteger value, Type type) {
      boolean unsigned = type instanceof IntegerType integer && integer.isUnsigned();
      boolean fitsSigned = value.signum() == 0 || value.bitLength() < IntegerAttr.widthOf(type);
      boolean fitsUnsigned = value.signum() >= 0 && value.bitLength() <= IntegerAttr.widthOf(type);
      return unsigned ? fitsUnsigned : fitsSigned || (fitsUnsigned && type.isSignlessInteger());
    }

    private FloatAttr asBits(FloatType type, TokenParser in) {
      if (!hexadecimal) {
        throw in.error(offset, "a constant of type '" + type + "' needs a decimal point");
      }
      if (negative) {
        throw in.error(offset, "the bits of a float cannot have a minus sign");
      }
      if (magnitude.bitLength() > type.width()) {
        throw in.error(offset, "these bits do not fit in '" + type + "'");
      }
      return FloatAttr.ofBits(type, magnitude);
    }
  }

  /** A number with a decimal point. As in MLIR, it is read as a double whatever its type. */
  record Real(int offset, double value) implements NumberLiteral {
    @Override
    public Type defaultType() {
      return FloatType.F64;
    }

    @Override
    public TypedAttr as(Type type, TokenParser in) {
      if (!(type instanceof FloatType real)) {
        throw in.error(offset, "a floating-point number cannot have type '" + type + "'");
      }
      return FloatAttr.of(real, value);
    }

    @Override
    public void store(PackedScalars packing, byte[] data, int index, TokenParser in) {
      if (packing.type() instanceof FloatType real && real.width() <= Long.SIZE) {
        packing.setBits(data, index, real.format().fromDouble(value));
      } else {
        NumberLiteral.super.store(packing, data, index, in);
      }
    }
  }

  /** {@code true} or {@code false}. */
  record Truth(int offset, boolean value) implements NumberLiteral {
    @Override
    public Type defaultType() {
      return IntegerType.I1;
    }

    @Override
    public TypedAttr as(Type type, TokenParser in) {
      if (!(type instanceof IntegerType integer) || integer.width() != 1) {
        throw in.error(offset, "'" + value + "' needs type 'i1', not '" + type + "'");
      }
      return IntegerAttr.of(type, value ? 1 : 0);
    }
  }
}
