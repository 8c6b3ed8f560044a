package dev.heddle.llvm.export;

import dev.heddle.dialects.llvm.Bundled;
import dev.heddle.dialects.llvm.type.LlvmFunctionType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The call of an intrinsic that an op stands for. Its arguments are the op's operands, followed by
 * constants.
 *
 * @param overloads the types that are part of the intrinsic's name
 * @param alignments for an argument's position, the alignment of what it points at
 */
record Intrinsic(
    Type result, List<Type> overloads, List<Literal> constants, Map<Integer, Long> alignments) {
  static Intrinsic of(Type result, Type... overloads) {
    return new Intrinsic(result, List.of(overloads), List.of(), Map.of());
  }

  Intrinsic passing(Literal constant) {
    List<Literal> all = new ArrayList<>(constants);
    all.add(constant);
    return new Intrinsic(result, overloads, all, alignments);
  }

  Intrinsic passing(TypedAttr constant) {
    return passing(Literals.of(constant, constant.type()));
  }

  Intrinsic aligning(int position, long bytes) {
    return new Intrinsic(result, overloads, constants, Map.of(position, bytes));
  }

  String name(Operation op) {
    StringBuilder name =
        new StringBuilder("llvm").append(op.name().substring("llvm.intr".length()));
    for (Type type : overloads) {
      name.append('.').append(TypeTable.mangle(type));
    }
    return name.toString();
  }

  LlvmFunctionType type(Operation op) {
    List<Type> parameters = new ArrayList<>(Value.typesOf(operandsOf(op)));
    constants.forEach(constant -> parameters.add(constant.type()));
    return LlvmFunctionType.of(result, parameters, false);
  }

  /** The operands that are arguments; those of bundles are not. */
  static List<Value> operandsOf(Operation op) {
    return op instanceof Bundled call
        ? op.operands().subList(0, op.operandCount() - call.bundleOperands().size())
        : op.operands();
  }
}
