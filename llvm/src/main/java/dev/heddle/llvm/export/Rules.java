package dev.heddle.llvm.export;

import dev.heddle.dialects.llvm.AggregateAccess;
import dev.heddle.dialects.llvm.Conversion;
import dev.heddle.dialects.llvm.Exits;
import dev.heddle.dialects.llvm.LaneAccess;
import dev.heddle.dialects.llvm.LlvmAlloca;
import dev.heddle.dialects.llvm.LlvmCall;
import dev.heddle.dialects.llvm.LlvmGetElementPtr;
import dev.heddle.dialects.llvm.LlvmInlineAsm;
import dev.heddle.dialects.llvm.LlvmSelect;
import dev.heddle.dialects.llvm.LlvmSwitch;
import dev.heddle.dialects.llvm.ValueAccess;
import dev.heddle.dialects.llvm.attr.TailCall;
import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.dialects.llvm.type.KeywordType;
import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.TypeRules;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** What LLVM's verifier demands of an instruction, beyond what the dialect does. */
final class Rules {
  private Rules() {}

  static void check(Operation op, TypeTable types) {
    switch (op) {
      case Conversion cast -> checkConversion(cast, cast.input().type(), cast.result().type());
      case LlvmSelect select -> checkSelect(select);
      case LaneAccess.LlvmShuffleVector shuffle -> checkShuffle(shuffle);
      case AggregateAccess access ->
          Refusal.unless(
              access.position().length > 0
                  && Arrays.stream(access.position())
                      .allMatch(index -> index >>> Integer.SIZE == 0),
              "needs a position of one or more indices of 32 bits");
      case LlvmGetElementPtr address -> checkAddress(address, types);
      case LlvmAlloca alloca -> types.checkSized(alloca.element());
      case ValueAccess.LlvmLoad load -> types.checkSized(load.result().type());
      case ValueAccess.LlvmStore store -> types.checkSized(store.value().type());
      case LlvmSwitch branch ->
          Refusal.unless(
              Set.copyOf(branch.caseValues()).size() == branch.caseValues().size(),
              "has two cases for one value");
      case LlvmCall call when call.tailCall() == TailCall.MUSTTAIL ->
          Refusal.unless(
              call.next() instanceof Exits.LlvmReturn exit
                  && exit.operands().equals(List.copyOf(call.results())),
              "is a forced tail call, so the next op must return its result");
      case LlvmInlineAsm assembly -> checkConstraints(assembly);
      default -> {}
    }
  }

  /** Whether both types are scalars, or both are vectors with the same number of lanes. */
  static boolean haveOneShape(Type first, Type second) {
    return TypeRules.mask(first) == TypeRules.mask(second);
  }

  private static void checkConversion(Conversion cast, Type from, Type to) {
    if (from == to) {
      return;
    }
    if (cast instanceof Conversion.LlvmBitcast && !(from.elementOrSelf() instanceof PointerType)) {
      Refusal.unless(
          from == KeywordType.X86_AMX
              || to == KeywordType.X86_AMX
              || (sizeOf(from) > 0
                  && sizeOf(from) == sizeOf(to)
                  && isScalable(from) == isScalable(to)),
          "needs an operand and a result of one size");
      return;
    }
    Refusal.unless(haveOneShape(from, to), "needs an operand and a result of one shape");
    switch (cast) {
      case Conversion.LlvmTrunc _, Conversion.LlvmFpTrunc _ ->
          Refusal.unless(
              sizeOf(to) < sizeOf(from), "needs a result that is narrower than its operand");
      case Conversion.LlvmFpExt _ ->
          Refusal.unless(
              sizeOf(to) > sizeOf(from), "needs a result that is wider than its operand");
      default -> {}
    }
  }

  private static long sizeOf(Type type) {
    return (type instanceof VectorType vector ? vector.dim(0) : 1)
        * Compatibility.bitsOf(type.elementOrSelf());
  }

  static boolean isScalable(Type type) {
    return type instanceof VectorType vector && vector.isScalable();
  }

  private static void checkSelect(LlvmSelect select) {
    Type condition = select.condition().type();
    Refusal.unless(select.result().type() != KeywordType.TOKEN, "cannot choose between tokens");
    Refusal.unless(
        condition == IntegerType.I1 || haveOneShape(condition, select.result().type()),
        "needs one condition, or one for each lane");
  }

  private static void checkShuffle(LaneAccess.LlvmShuffleVector shuffle) {
    VectorType from = shuffle.vector().type(VectorType.class);
    long[] lanes = shuffle.lanes();
    Refusal.unless(
        Arrays.stream(lanes).allMatch(lane -> lane >= -1 && lane < 2 * from.dim(0)),
        "names a lane that its operands do not have");
    Refusal.unless(
        lanes.length > 0
            && shuffle.result().type()
                == VectorType.of(
                    new long[] {lanes.length}, from.elementType(), from.scalableDims()),
        "needs a result with one lane of its operands for each entry of its mask");
  }

  private static void checkAddress(LlvmGetElementPtr address, TypeTable types) {
    types.checkSized(address.element());
    Type result = address.result().type();
    List<Type> vectors =
        Value.typesOf(address.operands()).stream().filter(VectorType.class::isInstance).toList();
    Refusal.unless(
        result.elementOrSelf() == address.base().type().elementOrSelf()
            && vectors.isEmpty() == result instanceof PointerType
            && vectors.stream().allMatch(vector -> haveOneShape(vector, result)),
        "needs a result with the address space of its base and the lanes of its operands");
  }

  /** Clobbers and direct outputs take no operand. */
  private static void checkConstraints(LlvmInlineAsm assembly) {
    long inputs =
        Arrays.stream(assembly.constraints().split(",", -1))
            .filter(
                one ->
                    !one.isEmpty()
                        && !one.startsWith("~")
                        && (!one.startsWith("=") || one.contains("*")))
            .count();
    Refusal.unless(
        inputs == assembly.inputs().size(), "needs one input constraint for each operand");
  }
}
