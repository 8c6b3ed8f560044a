package dev.heddle.jvm.simd;

import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.heddle.dialects.arith.Constant;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.DenseArrayAttr;
import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Constant vectors, registers and shuffles, which live in static final fields. */
final class VectorConstants {
  private VectorConstants() {}

  static void push(Code code, Constant constant, Species species) {
    DenseElementsAttr lanes = (DenseElementsAttr) constant.value();
    boolean isMask = Registers.isMask(constant.result());
    CodeBuilder out = code.out();
    if (!isBuiltInPlace(constant.result())) {
      code.fields()
          .pushConstant(
              out,
              lanes,
              Representation.of(lanes.type()),
              init -> build(init, lanes, species, isMask));
    } else if (isMask || lanes.isSplat()) {
      build(out, lanes, species, isMask);
    } else {
      code.fields()
          .pushConstant(
              species.push(out),
              constant,
              species.laneClass().arrayType(),
              init -> pushArray(init, species.kind(), species.lanes(), lanes::bits));
      species.load(out.iconst_0());
    }
  }

  /** The JIT keeps a variable out of the heap only if every value it is given comes from an op. */
  static boolean isBuiltInPlace(Value constant) {
    for (Use use : constant.uses()) {
      if (use.user() instanceof BranchLike) {
        return true;
      }
    }
    return false;
  }

  private static void build(
      CodeBuilder out, DenseElementsAttr lanes, Species species, boolean isMask) {
    species.push(out);
    if (isMask && lanes.isSplat()) {
      Species.maskAll(out.loadConstant((int) lanes.bits(0)));
    } else if (isMask) {
      long bits = 0;
      for (int i = 0; i < species.lanes(); i++) {
        bits |= lanes.bits(i) << i;
      }
      out.loadConstant(bits)
          .invokestatic(
              Classes.MASK, "fromLong", MethodTypeDesc.of(Classes.MASK, Species.SPECIES, CD_long));
    } else if (lanes.isSplat()) {
      species.broadcast(pushLane(out, species.kind(), lanes.bits(0)));
    } else {
      species.load(pushArray(out, species.kind(), species.lanes(), lanes::bits).iconst_0());
    }
  }

  /** Pushes the shuffle that takes each lane from a given one. A negative number stands for any. */
  static void pushShuffle(Code code, Species species, long[] picks) {
    Object key = List.of(species.kind(), DenseArrayAttr.ofLongs(picks));
    code.fields()
        .pushConstant(
            code.out(),
            key,
            Species.SHUFFLE,
            init ->
                pushArray(
                        species.push(init),
                        TypeKind.INT,
                        picks.length,
                        lane -> Math.max(picks[(int) lane], 0))
                    .iconst_0()
                    .invokestatic(
                        Species.SHUFFLE,
                        "fromArray",
                        MethodTypeDesc.of(
                            Species.SHUFFLE, Species.SPECIES, CD_int.arrayType(), CD_int)));
  }

  private static CodeBuilder pushArray(
      CodeBuilder out, TypeKind kind, int length, LongUnaryOperator bits) {
    out.loadConstant(length).newarray(kind);
    for (int i = 0; i < length; i++) {
      pushLane(out.dup().loadConstant(i), kind, bits.applyAsLong(i)).arrayStore(kind);
    }
    return out;
  }

  private static CodeBuilder pushLane(CodeBuilder out, TypeKind kind, long bits) {
    return switch (kind) {
      case BYTE -> out.loadConstant((int) (byte) bits);
      case SHORT -> out.loadConstant((int) (short) bits);
      case INT -> out.loadConstant((int) bits);
      case FLOAT ->
          out.loadConstant((int) bits)
              .invokestatic(CD_Float, "intBitsToFloat", MethodTypeDesc.of(CD_float, CD_int));
      case DOUBLE ->
          out.loadConstant(bits)
              .invokestatic(CD_Double, "longBitsToDouble", MethodTypeDesc.of(CD_double, CD_long));
      default -> out.loadConstant(bits);
    };
  }
}
