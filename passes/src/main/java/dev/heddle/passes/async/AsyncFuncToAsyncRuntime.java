package dev.heddle.passes.async;

import dev.heddle.dialects.async.AsyncCall;
import dev.heddle.dialects.async.AsyncFunc;
import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import java.util.List;

/** Makes each {@code async.func} a coroutine that starts on its caller's thread. */
public final class AsyncFuncToAsyncRuntime implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "async-func-to-async-runtime",
          "Turns each async.func into a coroutine, and each async.call into a plain call.",
          () -> new AsyncFuncToAsyncRuntime(BlockingAwaits.KEEP));

  private final BlockingAwaits blocking;

  AsyncFuncToAsyncRuntime(BlockingAwaits blocking) {
    this.blocking = blocking;
  }

  @Override
  public boolean run(Operation module) {
    boolean folded = PassingFolds.apply(module, _ -> true);
    List<AsyncFunc> functions = module.collect(AsyncFunc.class);
    if (functions.isEmpty()) {
      return folded;
    }
    FailingCallees.redirect(module);
    for (AsyncCall call : module.collect(AsyncCall.class)) {
      Builder builder = Builder.before(call);
      call.replaceWith(
          Func.call(builder, call.resultTypes(), call.callee(), call.arguments()).results());
    }
    functions.forEach(this::convert);
    return true;
  }

  private void convert(AsyncFunc original) {
    FuncOp function =
        Func.func(Builder.before(original), original.symbolName(), original.functionType());
    original.inherentAttributes().forEach(function::setAttribute);
    function.setDiscardableAttributes(original.discardableAttributes());
    function.body().takeBlocks(original.body());
    original.erase();
    if (!function.isDeclaration()) {
      new Coroutine(function, Coroutine.Start.ON_CALLER).lowerBody(blocking);
    }
  }
}
