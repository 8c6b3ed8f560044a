package dev.heddle.llvm.export;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpFPredicate;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.llvm.Comparison;
import dev.heddle.dialects.llvm.Conversion;
import dev.heddle.dialects.llvm.FloatInstruction;
import dev.heddle.dialects.llvm.IntInstruction;
import dev.heddle.dialects.llvm.LlvmFNeg;
import dev.heddle.dialects.llvm.LlvmFreeze;
import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.builtin.ModuleOp;
import dev.heddle.ir.type.Type;
import dev.heddle.llvm.export.Literal.Scalar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes what an instruction gives for constant numbers, with the folds of the arith dialect. */
final class Arithmetic {
  private Arithmetic() {}

  /** Computes one lane. Returns null for other ops and operands, and for an undefined result. */
  static @Nullable Literal apply(Operation op, List<Literal> operands) {
    Location location = op.location();
    Builder builder = Builder.atEnd(ModuleOp.create(location).body().entry(), location).folding();
    List<Value> inputs = new ArrayList<>();
    for (Literal operand : operands) {
      if (!(operand instanceof Scalar scalar)) {
        return null;
      }
      inputs.add(Arith.constant(builder, scalar.toAttribute()));
    }
    Type type = op.result(0).type().elementOrSelf();
    if (inputs.isEmpty() || !type.isIntOrIndexOrFloat()) {
      return null;
    }
    Value result =
        inputs.size() == 2
            ? binary(op, builder, inputs.get(0), inputs.get(1))
            : unary(op, builder, type, inputs.getFirst());
    return result != null && result.constant() instanceof TypedAttr value
        ? Literals.of(value, type)
        : null;
  }

  private static @Nullable Value unary(Operation op, Builder builder, Type type, Value input) {
    return switch (op) {
      case Conversion _, LlvmFreeze _ when input.type() == type -> input;
      case Conversion.LlvmTrunc _ -> Arith.trunci(builder, type, input);
      case Conversion.LlvmSExt _ -> Arith.extsi(builder, type, input);
      case Conversion.LlvmZExt _ -> Arith.extui(builder, type, input);
      case Conversion.LlvmFpExt _ -> Arith.extf(builder, type, input);
      case Conversion.LlvmFpTrunc _ -> Arith.truncf(builder, type, input);
      case Conversion.LlvmFpToSi _ -> Arith.fptosi(builder, type, input);
      case Conversion.LlvmFpToUi _ -> Arith.fptoui(builder, type, input);
      case Conversion.LlvmSiToFp _ -> Arith.sitofp(builder, type, input);
      case Conversion.LlvmUiToFp _ -> Arith.uitofp(builder, type, input);
      case Conversion.LlvmBitcast _
          when Compatibility.bitsOf(type) == Compatibility.bitsOf(input.type()) ->
          Arith.bitcast(builder, type, input);
      case LlvmFNeg _ -> Arith.negf(builder, input);
      default -> null;
    };
  }

  private static @Nullable Value binary(Operation op, Builder builder, Value lhs, Value rhs) {
    return switch (op) {
      case IntInstruction.LlvmAdd _ -> Arith.addi(builder, lhs, rhs);
      case IntInstruction.LlvmSub _ -> Arith.subi(builder, lhs, rhs);
      case IntInstruction.LlvmMul _ -> Arith.muli(builder, lhs, rhs);
      case IntInstruction.LlvmSDiv _ -> Arith.divsi(builder, lhs, rhs);
      case IntInstruction.LlvmUDiv _ -> Arith.divui(builder, lhs, rhs);
      case IntInstruction.LlvmSRem _ -> Arith.remsi(builder, lhs, rhs);
      case IntInstruction.LlvmURem _ -> Arith.remui(builder, lhs, rhs);
      case IntInstruction.LlvmShl _ -> Arith.shli(builder, lhs, rhs);
      case IntInstruction.LlvmLShr _ -> Arith.shrui(builder, lhs, rhs);
      case IntInstruction.LlvmAShr _ -> Arith.shrsi(builder, lhs, rhs);
      case IntInstruction.LlvmAnd _ -> Arith.andi(builder, lhs, rhs);
      case IntInstruction.LlvmOr _ -> Arith.ori(builder, lhs, rhs);
      case IntInstruction.LlvmXor _ -> Arith.xori(builder, lhs, rhs);
      case FloatInstruction.LlvmFAdd _ -> Arith.addf(builder, lhs, rhs);
      case FloatInstruction.LlvmFSub _ -> Arith.subf(builder, lhs, rhs);
      case FloatInstruction.LlvmFMul _ -> Arith.mulf(builder, lhs, rhs);
      case FloatInstruction.LlvmFDiv _ -> Arith.divf(builder, lhs, rhs);
      case FloatInstruction.LlvmFRem _ -> Arith.remf(builder, lhs, rhs);
      case Comparison.LlvmICmp compare ->
          Arith.cmpi(builder, CmpIPredicate.valueOf(compare.predicate().name()), lhs, rhs);
      case Comparison.LlvmFCmp compare ->
          Arith.cmpf(builder, CmpFPredicate.valueOf(compare.predicate().name()), lhs, rhs);
      default -> null;
    };
  }
}
