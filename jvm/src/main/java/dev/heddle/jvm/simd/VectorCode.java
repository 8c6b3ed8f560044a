package dev.heddle.jvm.simd;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.heddle.dialects.arith.Constant;
import dev.heddle.dialects.core.Mark;
import dev.heddle.dialects.vector.Broadcast;
import dev.heddle.dialects.vector.CombiningKind;
import dev.heddle.dialects.vector.Extract;
import dev.heddle.dialects.vector.FromElements;
import dev.heddle.dialects.vector.MaskedLoad;
import dev.heddle.dialects.vector.MaskedStore;
import dev.heddle.dialects.vector.Positioned;
import dev.heddle.dialects.vector.Print;
import dev.heddle.dialects.vector.Reduction;
import dev.heddle.dialects.vector.Shuffle;
import dev.heddle.dialects.vector.VectorAccess;
import dev.heddle.dialects.vector.VectorBitcast;
import dev.heddle.dialects.vector.VectorLoad;
import dev.heddle.dialects.vector.VectorStore;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.type.VectorType;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Emitter;
import dev.heddle.jvm.memory.AccessCode;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes the ops of one function that {@link LegalizeVectors} has left on vectors. */
public final class VectorCode implements Emitter {
  private @Nullable Masks masks;

  /** Whether an op computes with vectors, rather than passing them on. */
  public static boolean takes(Operation op) {
    return op.info().dialect() instanceof dev.heddle.dialects.vector.Vector
        ? !(op instanceof Print)
        : op.resultCount() == 1
            && op.result(0).type() instanceof VectorType
            && (op instanceof Elementwise || op instanceof Constant);
  }

  /** Whether an op is a hot function that has kept vectors. */
  public static boolean isNeededIn(Operation function) {
    if (Mark.HOT.isOn(function)) {
      for (Operation op : function.collect(Operation.class)) {
        if (takes(op)) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public void emit(Code code, Operation op) {
    if (masks == null) {
      masks = new Masks(op.block().region().owner());
    }
    emit(code, op, masks);
  }

  private static void emit(Code code, Operation op, Masks masks) {
    switch (op) {
      case Elementwise _ -> new LanewiseCode(code, masks).emit(op);
      case Constant constant ->
          VectorConstants.push(code, constant, speciesOf(constant.result(), masks));
      case VectorLoad load -> load(code, load);
      case MaskedLoad load -> maskedLoad(code, load, masks);
      case VectorStore store -> store(code, store, null, masks);
      case MaskedStore store -> store(code, store, store.mask(), masks);
      case Broadcast _, FromElements _ -> fill(code, op, speciesOf(op.result(0), masks));
      case Extract extract -> extract(code, extract);
      case Shuffle shuffle -> shuffle(code, shuffle);
      case VectorBitcast cast ->
          Species.of(cast.source())
              .reinterpretAs(code.push(cast.source()).out(), Species.of(cast.result()));
      case Reduction test ->
          code.push(test.source())
              .callVirtual(
                  Classes.MASK,
                  test.kind() == CombiningKind.OR ? "anyTrue" : "allTrue",
                  CD_boolean);
      default -> throw op.error("has no vector instruction");
    }
  }

  private static Species speciesOf(Value vector, Masks masks) {
    return Masks.isMask(vector) ? masks.speciesOf(vector) : Species.of(vector);
  }

  private static void pushAddress(Code code, VectorAccess access) {
    AccessCode.pushSubscript(code.push(access.base()), access.indices().getFirst());
  }

  private static void load(Code code, VectorLoad op) {
    Species species = Species.of(op.result());
    species.push(code.out());
    pushAddress(code, op);
    species.load(code.out());
  }

  /**
   * Loads all lanes and blends, which nobody can tell from a masked load. The API's own has no
   * instruction for a vector that hangs over the array's end, and boxes everywhere once it has met
   * one; here such a vector comes from a padded copy.
   */
  private static void maskedLoad(Code code, MaskedLoad op, Masks masks) {
    CodeBuilder out = code.out();
    Species species = Species.of(op.result());
    int array = out.allocateLocal(TypeKind.REFERENCE);
    int subscript = out.allocateLocal(TypeKind.INT);
    Label overhangs = out.newLabel();
    Label inside = out.newLabel();
    pushAddress(code, op);
    out.istore(subscript).astore(array).iload(subscript).iflt(overhangs);
    out.iload(subscript)
        .aload(array)
        .arraylength()
        .loadConstant(species.lanes())
        .isub()
        .if_icmple(inside);
    out.labelBinding(overhangs).aload(array).iload(subscript).loadConstant(species.lanes());
    code.callStatic(Classes.ACCESS, "window", CD_Object, CD_Object, CD_int, CD_int);
    out.checkcast(species.laneClass().arrayType())
        .astore(array)
        .iconst_0()
        .istore(subscript)
        .labelBinding(inside);
    species.load(species.push(code.push(op.passThrough()).out()).aload(array).iload(subscript));
    new LanewiseCode(code, masks).blend(op.mask(), species);
  }

  private static void store(Code code, VectorAccess op, @Nullable Value mask, Masks masks) {
    Species species = Species.of(op.value());
    ClassDesc array = species.laneClass().arrayType();
    pushAddress(code.push(op.value()), op);
    if (mask == null) {
      code.callVirtual(species.vectorClass(), "intoArray", CD_void, array, CD_int);
    } else {
      masks.push(code, mask, species);
      code.callVirtual(species.vectorClass(), "intoArray", CD_void, array, CD_int, Classes.MASK);
    }
  }

  /** Broadcasts the first operand, and puts any others into their lanes. */
  private static void fill(Code code, Operation op, Species species) {
    species.push(code.out());
    code.push(op.operand(0));
    if (Masks.isMask(op.result(0))) {
      Species.maskAll(code.out());
      return;
    }
    species.broadcast(code.out());
    for (int lane = 1; lane < op.operandCount(); lane++) {
      species.call(
          code.pushInt(lane).push(op.operand(lane)).out(), "withLane", CD_int, species.laneClass());
    }
  }

  private static void extract(Code code, Extract op) {
    code.push(op.source()).pushInt((int) op.staticPosition()[0]);
    if (Masks.isMask(op.source())) {
      code.callVirtual(Classes.MASK, "laneIsSet", CD_boolean, CD_int);
    } else {
      Species species = Species.of(op.source());
      code.callVirtual(species.vectorClass(), "lane", species.laneClass(), CD_int);
    }
  }

  /** A shuffle picks from its first operand alone, at the longer of that and the result. */
  private static void shuffle(Code code, Shuffle op) {
    Species from = Species.of(op.first());
    Species to = Species.of(op.result());
    Species longer = from.lanes() > to.lanes() ? from : to;
    long[] picks = Arrays.copyOf(op.mask(), longer.lanes());
    boolean moves = false;
    for (int lane = 0; lane < to.lanes(); lane++) {
      moves |= picks[lane] != lane && picks[lane] != Positioned.POISON;
    }
    from.reinterpretAs(code.push(op.first()).out(), longer);
    if (moves) {
      VectorConstants.pushShuffle(code, longer, picks);
      longer.call(code.out(), "rearrange", Species.SHUFFLE);
    }
    longer.reinterpretAs(code.out(), to);
  }
}
