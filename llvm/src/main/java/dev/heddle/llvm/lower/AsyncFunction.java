package dev.heddle.llvm.lower;

import static dev.heddle.dialects.llvm.type.PointerType.PTR;
import static dev.heddle.ir.type.IntegerType.I1;
import static dev.heddle.ir.type.IntegerType.I64;

import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.SymbolTable;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.Type;
import dev.heddle.llvm.convert.LlvmBuilder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The functions of MLIR's async runtime library. */
enum AsyncFunction {
  ADD_REF("AddRef", null, PTR, I64),
  DROP_REF("DropRef", null, PTR, I64),
  CREATE_TOKEN("CreateToken", PTR),
  CREATE_VALUE("CreateValue", PTR, I64),
  CREATE_GROUP("CreateGroup", PTR, I64),
  EMPLACE_TOKEN("EmplaceToken", null, PTR),
  EMPLACE_VALUE("EmplaceValue", null, PTR),
  SET_TOKEN_ERROR("SetTokenError", null, PTR),
  SET_VALUE_ERROR("SetValueError", null, PTR),
  IS_TOKEN_ERROR("IsTokenError", I1, PTR),
  IS_VALUE_ERROR("IsValueError", I1, PTR),
  IS_GROUP_ERROR("IsGroupError", I1, PTR),
  AWAIT_TOKEN("AwaitToken", null, PTR),
  AWAIT_VALUE("AwaitValue", null, PTR),
  AWAIT_GROUP("AwaitAllInGroup", null, PTR),
  EXECUTE("Execute", null, PTR, PTR),
  GET_VALUE_STORAGE("GetValueStorage", PTR, PTR),
  ADD_TOKEN_TO_GROUP("AddTokenToGroup", I64, PTR, PTR),
  AWAIT_TOKEN_AND_EXECUTE("AwaitTokenAndExecute", null, PTR, PTR, PTR),
  AWAIT_VALUE_AND_EXECUTE("AwaitValueAndExecute", null, PTR, PTR, PTR),
  AWAIT_GROUP_AND_EXECUTE("AwaitAllInGroupAndExecute", null, PTR, PTR, PTR),
  WORKER_THREADS("GetNumWorkerThreads", IndexType.INDEX);

  private final String suffix;

  @SuppressWarnings("ImmutableEnumChecker")
  private final FunctionType type;

  AsyncFunction(String suffix, @Nullable Type result, Type... parameters) {
    this.suffix = suffix;
    this.type = FunctionType.of(List.of(parameters), result == null ? List.of() : List.of(result));
  }

  /** The library misspells one of its names. */
  String symbol() {
    return (this == WORKER_THREADS ? "mlirAsyncRuntim" : "mlirAsyncRuntime") + suffix;
  }

  void declareIn(Operation scope, SymbolTable symbols) {
    Operation known = symbols.lookup(symbol());
    if (known == null) {
      symbols.add(
          Func.func(Builder.atEnd(scope.region(0).entry(), scope.location()), symbol(), type)
              .makePrivate());
    }
  }

  List<Value> call(LlvmBuilder at, Value... arguments) {
    Operation known = Objects.requireNonNull(at.scope().lookup(symbol()));
    if (known instanceof FuncOp function
        && AsyncLowering.retyped(function.functionType()) == type) {
      return Func.call(
              at.builder(),
              type.results(),
              SymbolRefAttr.of(symbol()),
              at.lowered(List.of(arguments)))
          .results();
    }
    throw known.error(
        "has the name of a function of the async runtime, so it must be a func.func of type "
            + type);
  }
}
