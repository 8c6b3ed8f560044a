package dev.heddle.passes.async;

import dev.heddle.dialects.scf.Parallel;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.pass.PassOption;
import dev.heddle.ir.pass.PassOptions;
import dev.heddle.ir.rewrite.GreedyDriver;
import dev.heddle.ir.rewrite.GreedyOptions;
import dev.heddle.ir.rewrite.Pattern;
import dev.heddle.ir.trait.FunctionLike;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Runs each {@code scf.parallel} without reductions as tasks, one for each block of iterations. */
public final class AsyncParallelFor implements Pass {
  private static final PassOption ASYNC_DISPATCH =
      new PassOption(
          "async-dispatch",
          "true",
          "Start the tasks by halving their range, rather than from one loop.");
  private static final PassOption NUM_WORKERS =
      new PassOption("num-workers", "8", "The number of threads to plan for; -1 asks the runtime.");
  private static final PassOption MIN_TASK_SIZE =
      new PassOption("min-task-size", "1000", "The fewest iterations that are worth a task.");

  public static final PassDefinition DEFINITION =
      new PassDefinition(
          "async-parallel-for",
          "Cuts each scf.parallel into blocks of iterations, and runs them as tasks.",
          List.of(ASYNC_DISPATCH, NUM_WORKERS, MIN_TASK_SIZE),
          AsyncParallelFor::new);

  private final Sharding.Plan plan;

  private AsyncParallelFor(PassOptions options) {
    plan =
        new Sharding.Plan(
            options.flag(ASYNC_DISPATCH) ? Dispatch.Kind.HALVING : Dispatch.Kind.IN_ORDER,
            options.number(NUM_WORKERS),
            options.number(MIN_TASK_SIZE));
  }

  @Override
  public boolean run(Operation module) {
    Map<Operation, NumberedFunctions> scopes = new IdentityHashMap<>();
    Pattern<Operation> pattern =
        (op, rewriter) -> {
          if (!(op instanceof Parallel loop) || loop.resultCount() > 0) {
            return false;
          }
          Operation scope = NumberedFunctions.scopeOf(loop, module);
          new Sharding(loop, plan, scopes.computeIfAbsent(scope, NumberedFunctions::new))
              .build(Builder.before(loop));
          return rewriter.erase(loop);
        };
    GreedyOptions untilDone = new GreedyOptions(false, GreedyOptions.Regions.AGGRESSIVE, -1, -1);
    boolean changed = false;
    // Functions go from last to first, so that the new ones are numbered as by mlir-opt.
    for (FunctionLike function : module.collect(FunctionLike.class).reversed()) {
      changed |= GreedyDriver.apply(function.op(), pattern, untilDone).changed();
    }
    // The new functions are still to be simplified, and may hold further loops.
    while (GreedyDriver.apply(module, pattern, untilDone).changed()) {
      changed = true;
    }
    return changed;
  }
}
