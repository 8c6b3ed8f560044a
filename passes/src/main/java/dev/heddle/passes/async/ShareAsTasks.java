package dev.heddle.passes.async;

import dev.heddle.analysis.calls.CallGraph;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.async.AsyncFunc;
import dev.heddle.dialects.async.Execute;
import dev.heddle.dialects.cf.Assert;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.trait.CallLike;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.passes.task.LowerParallel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Shares the iterations of parallel loops among the threads of MLIR's runtime library. */
final class ShareAsTasks implements LowerParallel.Sharing {
  private final NumberedFunctions functions;

  /** The functions that a task may call; left empty if nothing can fail. */
  private final Set<FunctionLike> calledByTasks = new HashSet<>();

  private final boolean hasAssertions;

  ShareAsTasks(Operation module) {
    functions = new NumberedFunctions(module);
    hasAssertions = !module.collect(Assert.class).isEmpty();
    if (hasAssertions) {
      findCalleesOfTasks(module);
    }
  }

  private void findCalleesOfTasks(Operation module) {
    CallGraph calls = new CallGraph(module);
    Deque<CallLike> pending = new ArrayDeque<>();
    for (FunctionLike function : calls.functions()) {
      calls.callsOf(function).stream()
          .filter(call -> mayRunInTask(call.op()))
          .forEach(pending::add);
    }
    while (!pending.isEmpty()) {
      CallLike call = pending.pop();
      if (call.callee() != null && calledByTasks.add(calls.callee(call))) {
        pending.addAll(calls.callee(call).op().collect(CallLike.class));
      }
    }
  }

  private boolean mayRunInTask(Operation op) {
    FunctionLike function = op.enclosing(FunctionLike.class);
    return op.enclosing(Execute.class) != null
        || op.enclosing(Parallel.class) != null
        || function instanceof AsyncFunc
        || calledByTasks.contains(function);
  }

  @Override
  public void share(Parallel loop, long grain) {
    Builder builder = Builder.before(loop).folding();
    int rank = loop.steps().size();
    // A range that ends before it begins must count as empty.
    for (int i = 0; i < rank; i++) {
      loop.setOperand(
          rank + i, Arith.maxsi(builder, loop.upperBounds().get(i), loop.lowerBounds().get(i)));
    }
    // A task that failed in its own block would end, and free its frame, while other blocks run.
    Dispatch.Kind kind =
        mayFail(loop) && mayRunInTask(loop) ? Dispatch.Kind.HALVING_IN_TASK : Dispatch.Kind.HALVING;
    new Sharding(loop, new Sharding.Plan(kind, -1, grain), functions).build(builder);
    loop.erase();
  }

  private boolean mayFail(Parallel loop) {
    return hasAssertions
        && !(loop.collect(Assert.class).isEmpty() && loop.collect(CallLike.class).isEmpty());
  }
}
