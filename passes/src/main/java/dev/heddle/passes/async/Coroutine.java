package dev.heddle.passes.async;

import dev.heddle.analysis.calls.Waiting;
import dev.heddle.dialects.async.Async;
import dev.heddle.dialects.async.AsyncReturn;
import dev.heddle.dialects.async.AsyncRuntime;
import dev.heddle.dialects.async.AsyncYield;
import dev.heddle.dialects.cf.Assert;
import dev.heddle.dialects.cf.Cf;
import dev.heddle.dialects.cf.Edge;
import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A function on its way to being a switched-resume coroutine. It returns its token and values when
 * it first suspends, and settles them when it ends.
 */
final class Coroutine {
  private static final ArrayAttr UNSPLIT =
      ArrayAttr.of(List.of(StringAttr.of("presplitcoroutine")));

  private final FuncOp function;
  private final List<Value> results = new ArrayList<>();
  private final Value handle;
  private final Block cleanup;
  private final Block destroy;
  private final Block exit;
  private @Nullable Block failure;

  /** Where the body begins to run. */
  enum Start {
    ON_CALLER,
    ON_WORKER
  }

  /** Puts the blocks that make and free a frame around the body of a function. */
  Coroutine(FuncOp function, Start start) {
    this.function = function;
    function.setAttribute("passthrough", UNSPLIT);
    Block entry = function.body().entry();
    Block body = entry.splitBefore(Objects.requireNonNull(entry.first()));
    Builder builder = Builder.atEnd(entry, function.location());
    for (Type type : function.functionType().results()) {
      results.add(Async.runtimeCreate(builder, type));
    }
    Value id = Async.coroId(builder);
    handle = Async.coroBegin(builder, id);
    cleanup = function.body().addBlock(List.of(), function.location());
    destroy = function.body().addBlock(List.of(), function.location());
    exit = function.body().addBlock(List.of(), function.location());
    for (Block block : List.of(cleanup, destroy)) {
      Async.coroFree(builder.into(block), id, handle);
      Cf.br(builder.into(block), List.of(), exit);
    }
    Async.coroEnd(builder.into(exit), handle);
    Func.returnOp(builder.into(exit), results);
    if (start == Start.ON_CALLER) {
      Cf.br(builder, List.of(), body);
    } else {
      Value state = Async.coroSave(builder, handle);
      Async.runtimeResume(builder, handle);
      Async.coroSuspend(builder, state, exit, body, destroy);
    }
  }

  /** Turns awaits into suspensions, and assertions and returns into ways to settle the results. */
  void lowerBody(BlockingAwaits blocking) {
    Predicate<Operation> suspends =
        op ->
            Waiting.isAwait(op)
                && (blocking == BlockingAwaits.SUSPEND || !(op instanceof AsyncRuntime.Await));
    for (Operation op : OwnOps.expose(function, suspends.or(Assert.class::isInstance)).reversed()) {
      if (op.parent() != function) {
        op.require(
            op instanceof Assert,
            "cannot suspend its task inside '" + op.block().region().owner().name() + "'");
      } else if (op instanceof Assert assertion) {
        OwnOps.branchOnFailure(assertion, failure());
      } else {
        suspendAt(op);
      }
    }
    for (Block block : function.body().blocks()) {
      if (block.last() instanceof AsyncReturn || block.last() instanceof AsyncYield) {
        finishAt(block.terminator());
      }
    }
  }

  private void suspendAt(Operation await) {
    Value awaited = await.operand(0);
    Builder builder = Builder.atEnd(await.block(), await.location());
    Block resumed = await.block().splitBefore(await);
    Value state = Async.coroSave(builder, handle);
    Async.runtimeAwaitAndResume(builder, awaited, handle);
    Async.coroSuspend(builder, state, exit, resumed, destroy);
    if (!(await instanceof AsyncRuntime.Await)) {
      Block rest = resumed.splitBefore(await);
      Builder check = builder.into(resumed);
      Cf.condBr(check, Async.runtimeIsError(check, awaited), new Edge(failure()), new Edge(rest));
    }
    replaceWithContent(await);
  }

  /** Replaces an await whose operand is known to be ready. */
  static void replaceWithContent(Operation await) {
    await.replaceWith(
        await.resultCount() == 0
            ? List.of()
            : List.of(Async.runtimeLoad(Builder.before(await), await.operand(0))));
  }

  /** The token is made ready last, so whoever awaits it finds the values ready too. */
  private void finishAt(Operation end) {
    Builder builder = Builder.before(end);
    int tokens = results.size() - end.operandCount();
    for (int i = 0; i < end.operandCount(); i++) {
      Async.runtimeStore(builder, end.operand(i), results.get(tokens + i));
      Async.runtimeSetAvailable(builder, results.get(tokens + i));
    }
    if (tokens > 0) {
      Async.runtimeSetAvailable(builder, results.getFirst());
    }
    Cf.br(builder, List.of(), cleanup);
    end.erase();
  }

  private Block failure() {
    if (failure == null) {
      failure = new Block();
      function.body().insert(failure, cleanup);
      Builder builder = Builder.atEnd(failure, function.location());
      for (Value result : results) {
        Async.runtimeSetError(builder, result);
      }
      Cf.br(builder, List.of(), cleanup);
    }
    return failure;
  }
}
