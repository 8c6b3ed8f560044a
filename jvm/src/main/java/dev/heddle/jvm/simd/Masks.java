package dev.heddle.jvm.simd;

import dev.heddle.dialects.arith.CmpF;
import dev.heddle.dialects.arith.CmpI;
import dev.heddle.dialects.arith.Select;
import dev.heddle.dialects.vector.Broadcast;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.MethodTypeDesc;
import java.util.HashMap;
import java.util.Map;

/**
 * The species of a function's masks. The IR gives a mask only a length, whereas the API ties it to
 * a lane type, and moving it to another may cost an instruction. Masks of one length are therefore
 * held in the widest lane type that the function compares or selects at that length.
 */
final class Masks {
  private final Map<Integer, Type> laneTypes = new HashMap<>();

  Masks(Operation function) {
    function.walk(
        op -> {
          if ((op instanceof CmpI || op instanceof CmpF || op instanceof Select)
              && op.operand(1).type() instanceof VectorType type) {
            laneTypes.merge((int) type.elementCount(), type.elementType(), Masks::wider);
          }
        });
  }

  private static Type wider(Type first, Type second) {
    return Representation.width(second) > Representation.width(first) ? second : first;
  }

  static boolean isMask(Value value) {
    return value.type().elementOrSelf() == IntegerType.I1;
  }

  /** Where nothing compares or selects, 128 bits suit every machine that has masks. */
  Species speciesOf(Value mask) {
    int lanes = Species.lanesOf(mask);
    return new Species(
        laneTypes.getOrDefault(lanes, IntegerType.of(Math.max(Byte.SIZE, 128 / lanes))), lanes);
  }

  /** Pushes a mask for vectors of a species. One that no op here made may be of any other. */
  void push(Code code, Value mask, Species wanted) {
    code.push(mask);
    boolean isOwn =
        mask.definer() instanceof Elementwise
            || mask.definer() instanceof ConstantLike
            || mask.definer() instanceof Broadcast;
    if (!isOwn || !wanted.isSameAs(speciesOf(mask))) {
      cast(code.out(), wanted);
    }
  }

  /** Makes the mask on the stack, of the given species, the one that stands for a value. */
  void adopt(Code code, Species given, Value mask) {
    if (!given.isSameAs(speciesOf(mask))) {
      cast(code.out(), speciesOf(mask));
    }
  }

  private static void cast(CodeBuilder out, Species target) {
    target
        .push(out)
        .invokevirtual(Classes.MASK, "cast", MethodTypeDesc.of(Classes.MASK, Species.SPECIES));
  }
}
