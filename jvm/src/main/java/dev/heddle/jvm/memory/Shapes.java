package dev.heddle.jvm.memory;

import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.StridedLayout;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.util.List;

/**
 * Arrays of sizes and strides. A descriptor counts in scalars, so the dimensions of elements that
 * are vectors follow those of the memref.
 */
final class Shapes {
  private Shapes() {}

  /** The dimensions of each element of a memref. */
  static long[] lanes(Type memref) {
    return memref.elementOrSelf() instanceof VectorType vector ? vector.shape() : new long[0];
  }

  static long laneCount(Type memref) {
    return memref.elementOrSelf() instanceof VectorType vector ? vector.elementCount() : 1;
  }

  static void pushSizes(Code code, List<MixedIndex> sizes, Type memref) {
    push(code, sizes, 1, lanes(memref));
  }

  static void pushStrides(Code code, List<MixedIndex> strides, Type memref) {
    push(code, strides, laneCount(memref), StridedLayout.rowMajor(lanes(memref)).strides());
  }

  /** Pushes a new array of the numbers, each multiplied by {@code scale}, and then the literals. */
  static void push(Code code, List<MixedIndex> numbers, long scale, long[] literals) {
    CodeBuilder out = code.out();
    out.loadConstant(numbers.size() + literals.length).newarray(TypeKind.LONG);
    int position = 0;
    for (MixedIndex number : numbers) {
      out.dup().loadConstant(position++);
      pushScaled(code, number, scale);
      out.lastore();
    }
    for (long literal : literals) {
      out.dup().loadConstant(position++).loadConstant(literal).lastore();
    }
  }

  static void pushScaled(Code code, MixedIndex number, long scale) {
    if (number instanceof MixedIndex.Dynamic(Value value)) {
      code.push(value);
      if (scale != 1) {
        code.pushLong(scale).out().lmul();
      }
    } else {
      code.pushLong(number.extent() * scale);
    }
  }

  static Code pushKind(Code code, Type memref) {
    return code.pushEnum(Classes.ELEMENT_KIND, Representation.storage(memref.elementOrSelf()));
  }
}
