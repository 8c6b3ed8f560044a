package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.attr.Filler;
import dev.heddle.dialects.llvm.type.AggregateType;
import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.dialects.llvm.type.LlvmArrayType;
import dev.heddle.dialects.llvm.type.StructType;
import dev.heddle.dialects.llvm.type.TargetType;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.DenseAttr;
import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.attr.ElementsAttr;
import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.math.BigInteger;
import java.util.List;

/** Gives a number, a string, or a vector, array or struct of numbers. */
@Op(name = "mlir.constant", format = "`(` $value `)` attr-dict `:` type($result)")
public abstract class LlvmConstant extends Operation implements Pure, ConstantLike {
  /** It need not have the result's type: an integer of any width will do, or a tensor. */
  @Attr
  public abstract Attribute value();

  @Result(LlvmConstraints.Any.class)
  public abstract Value result();

  static Type typeOf(StringAttr text) {
    return LlvmArrayType.of(text.bytes().length, IntegerType.I8);
  }

  /** The number that an integer stands for in a type of another width; true is 1. */
  public static BigInteger numberOf(IntegerAttr integer) {
    boolean unsigned =
        integer.type() instanceof IntegerType type && (type.isUnsigned() || type == IntegerType.I1);
    return unsigned ? integer.unsignedBigValue() : integer.bigValue();
  }

  @Override
  public Attribute literal() {
    return value();
  }

  /** Values that cannot take the result's type are wrapped, so that no fold takes them as is. */
  @Override
  public Attribute constantValue() {
    Type type = result().type();
    return switch (value()) {
      case IntegerAttr integer when integer.type() != type ->
          IntegerAttr.of(type, numberOf(integer));
      case FloatAttr floating when type instanceof IntegerType ->
          IntegerAttr.of(type, floating.bigBits());
      case DenseElementsAttr dense
          when type instanceof VectorType vector
              && !vector.isScalable()
              && vector.elementType() == dense.type().elementType() ->
          dense.reshape(vector);
      case TypedAttr other when other.type() != type && !(type instanceof AggregateType) ->
          ArrayAttr.of(List.of(other));
      default -> value();
    };
  }

  @Override
  protected void verify() {
    Type type = result().type();
    boolean fits =
        switch (value()) {
          case StringAttr text -> type == typeOf(text);
          case IntegerAttr _ -> type instanceof IntegerType;
          case FloatAttr floating ->
              !(type instanceof StructType || type instanceof TargetType)
                  && holdsFloat(type, floating.type());
          case ElementsAttr elements -> holds(type, elements);
          case ArrayAttr array ->
              type instanceof StructType struct
                  ? holdsFields(struct, array)
                  : holdsStructs(type, array);
          default -> false;
        };
    if (!fits) {
      throw error("has a value that does not suit its type, " + type);
    }
  }

  /** An integer of the same width may stand for a format that LLVM lacks. */
  private static boolean holdsFloat(Type type, FloatType format) {
    return type instanceof IntegerType integer
        ? integer.width() == format.width()
        : type == format || !Compatibility.isFloat(type);
  }

  private static boolean holds(Type type, ElementsAttr elements) {
    BigInteger count = BigInteger.ONE;
    boolean scalable = false;
    Type leaf = type;
    while (leaf instanceof LlvmArrayType array) {
      count = count.multiply(BigInteger.valueOf(array.size()));
      leaf = array.element();
    }
    if (leaf instanceof VectorType vector) {
      count = count.multiply(BigInteger.valueOf(vector.elementCount()));
      scalable = vector.isScalable();
      leaf = vector.elementType();
    }
    boolean counted =
        scalable
            ? elements instanceof DenseAttr dense && dense.isSplat()
            : count.equals(BigInteger.valueOf(elements.type().elementCount()));
    return leaf != type
        && counted
        && switch (elements.type().elementType()) {
          case FloatType format -> holdsFloat(leaf, format);
          case IntegerType _ -> leaf instanceof IntegerType;
          default -> true;
        };
  }

  private static boolean holdsFields(StructType struct, ArrayAttr fields) {
    boolean fits = fields.size() == struct.fields().size();
    for (int i = 0; fits && i < fields.size(); i++) {
      fits =
          (fields.get(i) instanceof IntegerAttr || fields.get(i) instanceof FloatAttr)
              && ((TypedAttr) fields.get(i)).type() == struct.fields().get(i);
    }
    return fits;
  }

  /** Nested lists stand for an array of structs; other arrays take elements attributes. */
  private static boolean holdsStructs(Type type, Attribute value) {
    if (value == Filler.ZERO || value == Filler.UNDEF) {
      return true;
    }
    return value instanceof ArrayAttr list
        && switch (type) {
          case StructType struct -> list.size() == struct.fields().size();
          case LlvmArrayType array ->
              list.size() == array.size()
                  && list.elements().stream()
                      .allMatch(element -> holdsStructs(array.element(), element));
          default -> false;
        };
  }
}
