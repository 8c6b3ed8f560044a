package dev.heddle.jvm.simd;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.heddle.dialects.vector.Broadcast;
import dev.heddle.dialects.vector.CombiningKind;
import dev.heddle.dialects.vector.Extract;
import dev.heddle.dialects.vector.FromElements;
import dev.heddle.dialects.vector.MaskedLoad;
import dev.heddle.dialects.vector.MaskedStore;
import dev.heddle.dialects.vector.Positioned;
import dev.heddle.dialects.vector.Reduction;
import dev.heddle.dialects.vector.Shuffle;
import dev.heddle.dialects.vector.VectorAccess;
import dev.heddle.dialects.vector.VectorBitcast;
import dev.heddle.dialects.vector.VectorLoad;
import dev.heddle.dialects.vector.VectorStore;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.memory.AccessCode;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The ops that move lanes between registers, arrays and scalars. */
final class MoveCode {
  private final Code code;
  private final CodeBuilder out;
  private final Registers registers;

  MoveCode(Code code, Registers registers) {
    this.code = code;
    this.out = code.out();
    this.registers = registers;
  }

  void emit(Operation op) {
    switch (op) {
      case VectorLoad load -> load(load);
      case MaskedLoad load -> maskedLoad(load);
      case VectorStore store -> store(store, null);
      case MaskedStore store -> store(store, store.mask());
      case Broadcast _, FromElements _ -> fill(op);
      case Extract extract -> extract(extract);
      case Shuffle shuffle -> shuffle(shuffle);
      case VectorBitcast cast ->
          registers
              .speciesOf(cast.source())
              .reinterpretAs(
                  registers.push(code, cast.source()), registers.speciesOf(cast.result()));
      case Reduction test -> {
        registers.push(code, test.source());
        code.callVirtual(
            Classes.MASK, test.kind() == CombiningKind.OR ? "anyTrue" : "allTrue", CD_boolean);
      }
      default -> throw op.error("has no vector instruction");
    }
  }

  private void pushAddress(VectorAccess access) {
    AccessCode.pushSubscript(code.push(access.base()), access.indices().getFirst());
  }

  private void load(VectorLoad op) {
    Species species = registers.speciesOf(op.result());
    species.push(out);
    pushAddress(op);
    species.load(out);
  }

  /**
   * Loads all lanes and blends, which nobody can tell from a masked load. The API's own has no
   * instruction for a vector that hangs over the array's end, and boxes everywhere once it has met
   * one; here such a vector comes from a padded copy.
   */
  private void maskedLoad(MaskedLoad op) {
    Species species = registers.speciesOf(op.result());
    int array = out.allocateLocal(TypeKind.REFERENCE);
    int subscript = out.allocateLocal(TypeKind.INT);
    Label overhangs = out.newLabel();
    Label inside = out.newLabel();
    pushAddress(op);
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
    species.load(
        species.push(registers.push(code, op.passThrough())).aload(array).iload(subscript));
    new LanewiseCode(code, registers).blend(op.mask(), species);
  }

  private void store(VectorAccess op, @Nullable Value mask) {
    Species species = registers.speciesOf(op.value());
    ClassDesc array = species.laneClass().arrayType();
    registers.push(code, op.value());
    pushAddress(op);
    if (mask == null) {
      code.callVirtual(species.vectorClass(), "intoArray", CD_void, array, CD_int);
    } else {
      registers.pushMask(code, mask, species);
      code.callVirtual(species.vectorClass(), "intoArray", CD_void, array, CD_int, Classes.MASK);
    }
  }

  /** Broadcasts the first operand, and puts any others into their lanes. */
  private void fill(Operation op) {
    Species species = registers.speciesOf(op.result(0));
    species.push(out);
    code.push(op.operand(0));
    if (Registers.isMask(op.result(0))) {
      Species.maskAll(out);
      return;
    }
    species.broadcast(out);
    for (int lane = 1; lane < op.operandCount(); lane++) {
      code.pushInt(lane).push(op.operand(lane));
      species.call(out, "withLane", CD_int, species.laneClass());
    }
  }

  private void extract(Extract op) {
    Species species = registers.speciesOf(op.source());
    registers.push(code, op.source()).loadConstant((int) op.staticPosition()[0]);
    if (Registers.isMask(op.source())) {
      code.callVirtual(Classes.MASK, "laneIsSet", CD_boolean, CD_int);
    } else {
      code.callVirtual(species.vectorClass(), "lane", species.laneClass(), CD_int);
    }
  }

  /** A shuffle picks from its first operand alone, at the longer of that and the result. */
  private void shuffle(Shuffle op) {
    Species from = registers.speciesOf(op.first());
    Species to = registers.speciesOf(op.result());
    Species longer = from.lanes() > to.lanes() ? from : to;
    long[] picks = Arrays.copyOf(op.mask(), longer.lanes());
    boolean moves = false;
    for (int lane = 0; lane < to.lanes(); lane++) {
      moves |= picks[lane] != lane && picks[lane] != Positioned.POISON;
    }
    from.reinterpretAs(registers.push(code, op.first()), longer);
    if (moves) {
      VectorConstants.pushShuffle(code, longer, picks);
      longer.call(out, "rearrange", Species.SHUFFLE);
    }
    longer.reinterpretAs(out, to);
  }
}
