package dev.heddle.llvm.export;

import static dev.heddle.dialects.llvm.type.KeywordType.TOKEN;
import static dev.heddle.dialects.llvm.type.KeywordType.VOID;
import static dev.heddle.dialects.llvm.type.PointerType.PTR;

import dev.heddle.dialects.llvm.BulkIntrinsic;
import dev.heddle.dialects.llvm.Coroutines;
import dev.heddle.dialects.llvm.FilledConstant;
import dev.heddle.dialects.llvm.FloatIntrinsic;
import dev.heddle.dialects.llvm.Hints;
import dev.heddle.dialects.llvm.IntIntrinsic;
import dev.heddle.dialects.llvm.LlvmAlloca;
import dev.heddle.dialects.llvm.MaskedIntrinsics;
import dev.heddle.dialects.llvm.MixedIntrinsics;
import dev.heddle.dialects.llvm.PointerIntrinsics;
import dev.heddle.dialects.llvm.ReduceIntrinsic;
import dev.heddle.dialects.llvm.VectorIntrinsics;
import dev.heddle.dialects.llvm.attr.Filler;
import dev.heddle.dialects.llvm.type.AggregateType;
import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.dialects.llvm.type.StructType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.TypeRules;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.List;
import java.util.Objects;

/**
 * The signatures of LLVM's intrinsics. The dialect leaves many of their types open, so this also
 * refuses the ops whose types no intrinsic has.
 */
final class Intrinsics {
  /** One bit for each of the classes of floats. */
  private static final long FLOAT_CLASSES = 1 << 10;

  private Intrinsics() {}

  static Intrinsic of(Operation op) {
    Type result = op.resultCount() == 0 ? VOID : op.result(0).type();
    Intrinsic intrinsic = lookUp(op, result);
    if (intrinsic.result() != result && !givesNothing(op)) {
      throw new Refusal("gives " + intrinsic.result() + " in LLVM, not " + result);
    }
    return intrinsic;
  }

  /** Whether the op has a result that its intrinsic lacks. */
  static boolean givesNothing(Operation op) {
    return op instanceof Coroutines.LlvmCoroEnd;
  }

  private static Intrinsic lookUp(Operation op, Type result) {
    Type first = op.operandCount() == 0 ? VOID : op.operand(0).type();
    return switch (op) {
      case FloatIntrinsic _, Hints.LlvmExpect _ -> Intrinsic.of(first, first);
      case IntIntrinsic integer -> onIntegers(integer, first, result);
      case ReduceIntrinsic _ ->
          Intrinsic.of(result.elementOrSelf(), op.operands().getLast().type());
      case BulkIntrinsic bulk -> onBytes(bulk);
      case MixedIntrinsics.ToInteger _ -> Intrinsic.of(integers(result, first), result, first);
      case MixedIntrinsics.WithPower power -> Intrinsic.of(first, first, power.power().type());
      case MixedIntrinsics.LlvmSinCos _ -> Intrinsic.of(pair(first, first), first);
      case MixedIntrinsics.LlvmFrexp _ -> {
        Type field = AggregateType.elementAt(result, new long[] {1});
        Type power =
            field != null && field.isSignlessInteger()
                ? field
                : integers(Objects.requireNonNullElse(field, result), first);
        yield Intrinsic.of(pair(first, power), first, power);
      }
      case MixedIntrinsics.LlvmIsFpClass test ->
          Intrinsic.of(TypeRules.mask(first), first).passing(below(FLOAT_CLASSES, test.classes()));
      case PointerIntrinsics.LlvmStackSave _ ->
          Intrinsic.of(result instanceof PointerType ? result : PTR, result);
      case PointerIntrinsics.LlvmStackRestore _ -> Intrinsic.of(VOID, first);
      case PointerIntrinsics.LlvmPtrMask mask ->
          Intrinsic.of(first, first, integers(mask.mask().type(), first));
      case Hints.LlvmAssume assume
          when assume.bundleSizes().length > 0
              && assume.condition().constant() != IntegerAttr.TRUE ->
          throw new Refusal("has bundles, so its condition must be the constant true");
      case Hints.LlvmAssume _, Hints.LlvmTrap _, Hints.LlvmDebugTrap _ -> Intrinsic.of(VOID);
      case Hints.LlvmExpectWithProbability expect ->
          Intrinsic.of(first, first).passing(expect.probability());
      case Hints.LlvmPrefetch prefetch ->
          Intrinsic.of(VOID, first)
              .passing(below(2, prefetch.forWriting()))
              .passing(below(4, prefetch.locality()))
              .passing(below(2, prefetch.isData()));
      case Hints.LlvmLifetimeStart _, Hints.LlvmLifetimeEnd _ -> {
        Operation source = op.operand(0).definer();
        Refusal.unless(
            source instanceof LlvmAlloca || source instanceof FilledConstant.LlvmPoison,
            "needs the result of an 'llvm.alloca'");
        yield Intrinsic.of(VOID, first);
      }
      default -> onVectors(op, first, result);
    };
  }

  private static Intrinsic onIntegers(IntIntrinsic op, Type type, Type result) {
    return switch (op) {
      case IntIntrinsic.ZeroCount count ->
          Intrinsic.of(type, type).passing(IntegerAttr.of(count.zeroIsPoison()));
      case IntIntrinsic.LlvmAbs abs ->
          Intrinsic.of(type, type).passing(IntegerAttr.of(abs.smallestIsPoison()));
      case IntIntrinsic.ThreeWay _ -> {
        Refusal.unless(
            result.elementOrSelf() != IntegerType.I1, "needs a result of at least two bits");
        yield Intrinsic.of(integers(result, type), result, type);
      }
      case IntIntrinsic.Checked checked -> {
        Refusal.unless(checked.b().type() == type, "needs operands of one type");
        yield Intrinsic.of(pair(type, TypeRules.mask(type)), type);
      }
      case IntIntrinsic.LlvmByteSwap _
          when Compatibility.bitsOf(type.elementOrSelf()) % Short.SIZE != 0 ->
          throw new Refusal("needs an even number of bytes");
      default -> Intrinsic.of(type, type);
    };
  }

  private static Intrinsic onBytes(BulkIntrinsic op) {
    IntegerAttr fixedLength =
        switch (op) {
          case BulkIntrinsic.LlvmMemcpyInline copy -> copy.length();
          case BulkIntrinsic.LlvmMemsetInline fill -> fill.length();
          default -> null;
        };
    Type length = fixedLength == null ? op.operands().getLast().type() : fixedLength.type();
    Intrinsic intrinsic =
        op instanceof BulkIntrinsic.Copying copy
            ? Intrinsic.of(VOID, op.target().type(), copy.source().type(), length)
            : Intrinsic.of(VOID, op.target().type(), length);
    return (fixedLength == null ? intrinsic : intrinsic.passing(fixedLength))
        .passing(IntegerAttr.of(op.isVolatile()));
  }

  private static Intrinsic onVectors(Operation op, Type first, Type result) {
    return switch (op) {
      case VectorIntrinsics.LlvmVScale _ -> Intrinsic.of(integers(result, IntegerType.I64), result);
      case VectorIntrinsics.LlvmStepVector _
          when Compatibility.bitsOf(result.elementOrSelf()) < Byte.SIZE ->
          throw new Refusal("needs lanes of at least 8 bits");
      case VectorIntrinsics.LlvmStepVector _, VectorIntrinsics.LlvmInterleave _ ->
          Intrinsic.of(result, result);
      case VectorIntrinsics.LlvmActiveLaneMask mask -> {
        Refusal.unless(
            mask.bound().type() == first && result instanceof VectorType,
            "needs operands of one type, and a vector as its result");
        yield Intrinsic.of(TypeRules.mask(result), result, first);
      }
      case VectorIntrinsics.LlvmVectorExtract extract ->
          Intrinsic.of(result, result, first)
              .passing(position(extract.position(), extract.result(), extract.source()));
      case VectorIntrinsics.LlvmVectorInsert insert ->
          Intrinsic.of(result, result, insert.part().type())
              .passing(position(insert.position(), insert.part(), insert.whole()));
      case VectorIntrinsics.LlvmDeinterleave split -> {
        VectorType whole = split.input().type(VectorType.class);
        Refusal.unless(whole.dim(0) % 2 == 0, "needs an even number of lanes");
        Type half =
            VectorType.of(new long[] {whole.dim(0) / 2}, whole.elementType(), whole.scalableDims());
        yield Intrinsic.of(pair(half, half), whole);
      }
      default -> underMask(op, first, result);
    };
  }

  private static Intrinsic underMask(Operation op, Type first, Type result) {
    return switch (op) {
      case MaskedIntrinsics.LlvmMaskedLoad load ->
          maskedLoad(op, Intrinsic.of(result, result, first).aligning(0, load.alignment()));
      case MaskedIntrinsics.LlvmGather gather ->
          maskedLoad(op, Intrinsic.of(result, result, first).aligning(0, gather.alignment()));
      case MaskedIntrinsics.LlvmExpandLoad load -> {
        checkDefaultSpace(load.pointer());
        yield maskedLoad(op, Intrinsic.of(result, result));
      }
      case MaskedIntrinsics.LlvmMaskedStore store -> {
        checkMask(store.mask(), first);
        yield Intrinsic.of(VOID, first, store.pointer().type()).aligning(1, store.alignment());
      }
      case MaskedIntrinsics.LlvmScatter scatter -> {
        checkMask(scatter.mask(), first);
        yield Intrinsic.of(VOID, first, scatter.pointers().type()).aligning(1, scatter.alignment());
      }
      case MaskedIntrinsics.LlvmCompressStore store -> {
        checkMask(store.mask(), first);
        checkDefaultSpace(store.pointer());
        yield Intrinsic.of(VOID, first);
      }
      default -> ofCoroutines(op, result);
    };
  }

  /** The operands are an address, a mask and, if they matter, the values of the other lanes. */
  private static Intrinsic maskedLoad(Operation op, Intrinsic load) {
    checkMask(op.operand(1), load.result());
    if (op.operandCount() == 2) {
      return load.passing(Literal.filled(load.result(), Filler.POISON));
    }
    Refusal.unless(
        op.operandCount() == 3 && op.operand(2).type() == load.result(),
        "needs one pass-through value of the type of its result");
    return load;
  }

  private static Intrinsic ofCoroutines(Operation op, Type result) {
    op.operands().forEach(Intrinsics::checkDefaultSpace);
    return switch (op) {
      case Coroutines.LlvmCoroId _, Coroutines.LlvmCoroSave _ -> Intrinsic.of(TOKEN);
      case Coroutines.LlvmCoroBegin _, Coroutines.LlvmCoroFree _, Coroutines.LlvmCoroPromise _ ->
          Intrinsic.of(PTR);
      case Coroutines.LlvmCoroSize _, Coroutines.LlvmCoroAlign _ ->
          Intrinsic.of(integers(result, IntegerType.I64), result);
      case Coroutines.LlvmCoroSuspend _ -> Intrinsic.of(IntegerType.I8);
      case Coroutines.LlvmCoroEnd _ when op.hasUsedResults() ->
          throw new Refusal("gives nothing in LLVM, so its result cannot be used");
      case Coroutines.LlvmCoroEnd _, Coroutines.LlvmCoroResume _ -> Intrinsic.of(VOID);
      default -> throw new Refusal("cannot stand in a function");
    };
  }

  private static void checkMask(Value mask, Type data) {
    Refusal.unless(
        Rules.haveOneShape(mask.type(), data), "needs a mask with one bit for each lane");
  }

  private static void checkDefaultSpace(Value operand) {
    Refusal.unless(
        !(operand.type() instanceof PointerType) || operand.type() == PTR,
        "takes only pointers into address space 0");
  }

  /** Returns the type, which must be of integers in the shape of the model. */
  private static Type integers(Type type, Type model) {
    if (!type.elementOrSelf().isSignlessInteger() || !Rules.haveOneShape(type, model)) {
      throw new Refusal(
          "needs a type such as " + model.withElement(IntegerType.I32) + " in place of " + type);
    }
    return type;
  }

  private static Type pair(Type first, Type second) {
    return StructType.of(List.of(first, second));
  }

  private static IntegerAttr below(long limit, long value) {
    if (value < 0 || value >= limit) {
      throw new Refusal("takes a number from 0 to " + (limit - 1) + " in place of " + value);
    }
    return IntegerAttr.i32((int) value);
  }

  private static IntegerAttr position(long lane, Value part, Value whole) {
    VectorType inner = part.type(VectorType.class);
    VectorType outer = whole.type(VectorType.class);
    Refusal.unless(inner.elementType() == outer.elementType(), "needs vectors of one element type");
    Refusal.unless(
        lane >= 0
            && lane % inner.dim(0) == 0
            && (inner.isScalable() != outer.isScalable() || lane <= outer.dim(0) - inner.dim(0)),
        "needs a position within the whole that is a multiple of the part's length");
    return IntegerAttr.i64(lane);
  }
}
