package dev.heddle.passes.simd;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.vector.VectorBitcast;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.builtin.Builtin;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Scalars seen as their bits. The arith dialect knows only signless integers. */
final class Bits {
  private Bits() {}

  static Value constant(Builder builder, TypedAttr scalar) {
    if (scalar instanceof IntegerAttr integer && hasSign(integer.type())) {
      Value plain =
          Arith.constant(
              builder, IntegerAttr.of(IntegerType.of(integer.width()), integer.bigValue()));
      return withSign(builder, plain, integer.type());
    }
    return Arith.constant(builder, scalar);
  }

  static Value zero(Builder builder, Type type) {
    return type instanceof FloatType real
        ? Arith.constant(builder, FloatAttr.ofBits(real, 0))
        : constant(builder, IntegerAttr.of(type, 0));
  }

  /** Makes a signed or unsigned integer signless, and returns any other scalar as it is. */
  static Value signless(Builder builder, Value scalar) {
    return hasSign(scalar.type())
        ? retype(builder, scalar, IntegerType.of(width(scalar.type())))
        : scalar;
  }

  /** Undoes {@link #signless}. */
  static Value withSign(Builder builder, Value scalar, Type type) {
    return hasSign(type) ? retype(builder, scalar, type) : scalar;
  }

  static boolean hasSign(Type type) {
    return type instanceof IntegerType integer && !integer.isSignless();
  }

  private static Value retype(Builder builder, Value scalar, Type type) {
    return Builtin.unrealizedConversionCast(builder, List.of(type), List.of(scalar)).result(0);
  }

  private static int width(Type scalar) {
    return scalar instanceof FloatType real ? real.width() : IntegerAttr.widthOf(scalar);
  }

  /** Deals the bits of a cast's source out to its result, lowest lane and lowest bit first. */
  static void regroup(Builder builder, VectorBitcast op, LaneLoop loop) {
    Type element = Rows.element(op.result());
    int from = width(Rows.element(op.source()));
    int to = width(element);
    op.require(from > 0 && to > 0, "can run only on elements that have bits");
    int common = BigInteger.valueOf(from).gcd(BigInteger.valueOf(to)).intValue();
    int inputs = to / common;
    int outputs = from / common;
    loop.forEach(
        builder,
        0,
        Rows.length(op.source()) / inputs,
        (inside, group) -> {
          Position input = group.times(inside, inputs);
          Position output = group.times(inside, outputs);
          List<Value> words = new ArrayList<>(inputs);
          for (int i = 0; i < inputs; i++) {
            words.add(toInteger(inside, loop.get(inside, op.source(), input.plus(i))));
          }
          for (int i = 0; i < outputs; i++) {
            loop.set(
                inside,
                op.result(),
                output.plus(i),
                fromInteger(inside, field(inside, words, (long) i * to, to), element));
          }
        });
  }

  /** Returns a run of the bits of some integers of one width. */
  private static Value field(Builder builder, List<Value> words, long start, int width) {
    Builder folding = builder.folding();
    Type type = IntegerType.of(width);
    Type wordType = words.getFirst().type();
    int size = width(wordType);
    Value field = Arith.zero(builder, type);
    for (long bit = start; bit < start + width; bit += size - bit % size) {
      Value part =
          Arith.shrui(
              folding, words.get((int) (bit / size)), Arith.integer(builder, wordType, bit % size));
      if (size != width) {
        part = size < width ? Arith.extui(builder, type, part) : Arith.trunci(builder, type, part);
      }
      field =
          Arith.ori(
              folding, Arith.shli(folding, part, Arith.integer(builder, type, bit - start)), field);
    }
    return field;
  }

  private static Value toInteger(Builder builder, Value scalar) {
    Type bits = IntegerType.of(width(scalar.type()));
    return switch (scalar.type()) {
      case FloatType _ -> Arith.bitcast(builder, bits, scalar);
      case IndexType _ -> Arith.indexCast(builder, bits, scalar);
      default -> signless(builder, scalar);
    };
  }

  private static Value fromInteger(Builder builder, Value bits, Type type) {
    return switch (type) {
      case FloatType _ -> Arith.bitcast(builder, type, bits);
      case IndexType _ -> Arith.indexCast(builder, type, bits);
      default -> withSign(builder, bits, type);
    };
  }
}
