package dev.heddle.jvm.function;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heddle.dialects.arith.Cast;
import dev.heddle.dialects.arith.CmpF;
import dev.heddle.dialects.arith.CmpI;
import dev.heddle.dialects.arith.Constant;
import dev.heddle.dialects.arith.FloatBinary;
import dev.heddle.dialects.arith.IntBinary;
import dev.heddle.dialects.arith.NegF;
import dev.heddle.dialects.arith.Select;
import dev.heddle.dialects.async.AsyncRuntime;
import dev.heddle.dialects.async.Await;
import dev.heddle.dialects.async.AwaitAll;
import dev.heddle.dialects.async.GroupType;
import dev.heddle.dialects.async.TokenType;
import dev.heddle.dialects.async.ValueType;
import dev.heddle.dialects.cf.Assert;
import dev.heddle.dialects.core.CheckBounds;
import dev.heddle.dialects.core.Describe;
import dev.heddle.dialects.core.Frames;
import dev.heddle.dialects.core.Guard;
import dev.heddle.dialects.core.Observe;
import dev.heddle.dialects.core.StorageOf;
import dev.heddle.dialects.math.FPowI;
import dev.heddle.dialects.math.FloatUnary;
import dev.heddle.dialects.math.Fma;
import dev.heddle.dialects.math.IPowI;
import dev.heddle.dialects.math.IntUnary;
import dev.heddle.dialects.math.MathBinary;
import dev.heddle.dialects.memref.Allocation;
import dev.heddle.dialects.memref.AssumeAlignment;
import dev.heddle.dialects.memref.Copy;
import dev.heddle.dialects.memref.Dealloc;
import dev.heddle.dialects.memref.Dim;
import dev.heddle.dialects.memref.ExtractAlignedPointerAsIndex;
import dev.heddle.dialects.memref.ExtractStridedMetadata;
import dev.heddle.dialects.memref.GetGlobal;
import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.dialects.memref.MemorySpaceCast;
import dev.heddle.dialects.memref.MemrefCast;
import dev.heddle.dialects.memref.Rank;
import dev.heddle.dialects.memref.Realloc;
import dev.heddle.dialects.memref.Reshape;
import dev.heddle.dialects.memref.View;
import dev.heddle.dialects.ub.Poison;
import dev.heddle.dialects.vector.Print;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.builtin.UnrealizedCast;
import dev.heddle.ir.diag.DiagnosticException;
import dev.heddle.ir.trait.CallLike;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.jvm.call.CallCode;
import dev.heddle.jvm.call.ExternalCode;
import dev.heddle.jvm.call.Suspensions;
import dev.heddle.jvm.call.Targets;
import dev.heddle.jvm.call.TokenCode;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Emitter;
import dev.heddle.jvm.code.Representation;
import dev.heddle.jvm.code.Words;
import dev.heddle.jvm.memory.AccessCode;
import dev.heddle.jvm.memory.AllocationCode;
import dev.heddle.jvm.memory.CheckCode;
import dev.heddle.jvm.memory.DescriptorCode;
import dev.heddle.jvm.memory.GlobalClass;
import dev.heddle.jvm.scalar.CastCode;
import dev.heddle.jvm.scalar.Conditions;
import dev.heddle.jvm.scalar.FloatCode;
import dev.heddle.jvm.scalar.IntegerCode;
import dev.heddle.jvm.scalar.Literals;
import dev.heddle.jvm.scalar.PrintCode;
import dev.heddle.jvm.simd.VectorCode;
import java.lang.classfile.Label;
import java.lang.constant.MethodTypeDesc;

/** The ops that the bytecode generator knows, and the emitter of each. */
record Ops(Targets targets, Suspensions suspensions, VectorCode vectors) implements Emitter {
  Ops(Targets targets, Suspensions suspensions) {
    this(targets, suspensions, new VectorCode());
  }

  @Override
  public void emit(Code code, Operation op) {
    switch (op) {
      case Operation _ when VectorCode.takes(op) -> vectors.emit(code, op);
      case Constant constant -> Literals.push(code, constant.value());
      case IntBinary _ -> new IntegerCode(code, op).binary();
      case IndexedAccess access -> new AccessCode(code, access).emit();
      case CheckBounds check -> CheckCode.checkBounds(code, check);
      case Cast cast -> CastCode.emit(code, cast);
      case FloatBinary _, NegF _, Fma _, FloatUnary _, MathBinary _, FPowI _ ->
          new FloatCode(code, op).emit();
      case CmpI _, CmpF _ -> Conditions.push(code, op);
      case Select select -> Conditions.select(code, select);
      case Print print -> PrintCode.emit(code, print);
      case CallLike call when targets.callee(call).isDeclaration() ->
          ExternalCode.call(code, op, targets.callee(call));
      case CallLike call -> new CallCode(code, targets, suspensions).call(call);
      case Await _, AwaitAll _, AsyncRuntime.Await _ ->
          new CallCode(code, targets, suspensions).await(op);
      case IntUnary _ -> new IntegerCode(code, op).unary();
      case IPowI _ -> new IntegerCode(code, op).power();
      case Assert assertion -> check(code, assertion);
      case Observe _ -> code.pin(op.operand(0));
      case Poison _ -> pushPoison(code, op);
      case UnrealizedCast _ when isMove(op) -> code.push(op.operand(0));
      default -> {
        if (!emitMemory(code, op) && !TokenCode.emit(code, op)) {
          throw unsupported(op);
        }
      }
    }
  }

  private boolean emitMemory(Code code, Operation op) {
    switch (op) {
      case StorageOf storage -> DescriptorCode.storage(code, storage);
      case Describe describe -> DescriptorCode.describe(code, describe);
      case ExtractStridedMetadata metadata -> DescriptorCode.metadata(code, metadata);
      case Allocation allocation -> AllocationCode.allocate(code, allocation);
      case Dealloc _ -> code.push(op.operand(0)).callVirtual(Classes.BUFFER, "deallocate", CD_void);
      case GetGlobal get -> GlobalClass.push(code, targets.classOf(get.global().root()));
      case Guard guard -> CheckCode.guard(code, guard);
      case MemrefCast _, MemorySpaceCast _, AssumeAlignment _ -> code.push(op.operand(0));
      case Copy copy -> DescriptorCode.copy(code, copy);
      case Dim dim -> DescriptorCode.dim(code, dim);
      case Rank rank -> DescriptorCode.rank(code, rank);
      case Reshape reshape -> DescriptorCode.reshape(code, reshape);
      case View view -> DescriptorCode.view(code, view);
      case Realloc realloc -> AllocationCode.reallocate(code, realloc);
      case ExtractAlignedPointerAsIndex _ ->
          code.push(op.operand(0)).callVirtual(Classes.BUFFER, "address", CD_long);
      case Frames.NewFrame frame ->
          code.out()
              .new_(Classes.FRAME)
              .dup()
              .loadConstant((int) frame.slots())
              .invokespecial(Classes.FRAME, INIT_NAME, MethodTypeDesc.of(CD_void, CD_int));
      case Frames.Save save ->
          Words.store(pushSlots(code, save.frame(), save.value()), (int) save.slot(), save.value());
      case Frames.Restore restore ->
          Words.load(
              pushSlots(code, restore.frame(), restore.value()),
              (int) restore.slot(),
              restore.value().type());
      default -> {
        return false;
      }
    }
    return true;
  }

  private static Code pushSlots(Code code, Value frame, Value content) {
    code.push(frame)
        .out()
        .getfield(Classes.FRAME, Words.arrayName(content.type()), Words.arrayFor(content.type()));
    return code;
  }

  private static void check(Code code, Assert assertion) {
    Label fails =
        code.rarely(
            () ->
                code.pushSite(assertion)
                    .pushString(assertion.message())
                    .callStatic(Classes.FAULTS, "assertion", Classes.FAULT, CD_String, CD_String)
                    .out()
                    .athrow());
    Conditions.jump(code, assertion.condition(), false, fails);
  }

  private static void pushPoison(Code code, Operation poison) {
    switch (poison.result(0).type()) {
      case BaseMemRefType memref -> AllocationCode.pushEmpty(code, poison, memref);
      case FunctionType _ -> code.pushInt(-1);
      case TokenType _, ValueType _, GroupType _ -> TokenCode.pushPoison(code, poison);
      case Type number -> Literals.pushZero(code, number);
    }
  }

  /** Whether a cast changes nothing in how its one value is held. */
  private static boolean isMove(Operation cast) {
    if (cast.operandCount() != 1 || cast.resultCount() != 1) {
      return false;
    }
    Type from = cast.operand(0).type();
    Type to = cast.result(0).type();
    if (from.isIntOrIndexOrFloat() && to.isIntOrIndexOrFloat()) {
      return Representation.width(from) == Representation.width(to)
          && Representation.kindOf(from) == Representation.kindOf(to);
    }
    // A function value is the number that stands for it.
    return (from instanceof FunctionType && to == IntegerType.I32)
        || (from == IntegerType.I32 && to instanceof FunctionType);
  }

  static DiagnosticException unsupported(Operation op) {
    return op.error(
        op instanceof UnrealizedCast
            ? "cannot run between these types; convert with arith or memref ops instead"
            : "cannot run here");
  }
}
