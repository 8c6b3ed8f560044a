package dev.heddle.passes.task;

import dev.heddle.dialects.async.Async;
import dev.heddle.dialects.async.Execute;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.passes.outline.Outliner;
import java.util.List;

/** Replaces each {@code scf.parallel} according to its {@link Schedule}. */
public final class LowerParallel implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "lower-parallel",
          "Turns each scf.parallel into core.parallel calls, tasks or plain loops.",
          LowerParallel::new);

  @Override
  public boolean run(Operation module) {
    List<Parallel> loops = module.collect(Parallel.class);
    if (loops.isEmpty()) {
      return false;
    }
    Outliner outliner = new Outliner(module);
    Schedule.choose(module, loops).forEach((loop, schedule) -> lower(loop, schedule, outliner));
    return true;
  }

  private static void lower(Parallel loop, Schedule schedule, Outliner outliner) {
    boolean reduces = loop.resultCount() > 0;
    switch (schedule) {
      case ORDERED, LOCAL -> runInPlace(loop, schedule == Schedule.LOCAL && !reduces);
      case SHARED ->
          new SharedNest(reduces ? new Reductions(loop).split(false) : loop, outliner).build();
      case TASKS -> runAsTasks(reduces ? new Reductions(loop).split(true) : loop);
    }
  }

  private static void runInPlace(Parallel loop, boolean independent) {
    Reductions reductions = new Reductions(loop);
    loop.replaceWith(
        Range.nest(
            Builder.before(loop),
            Range.of(loop),
            independent,
            loop.inits(),
            (inside, point, carried) ->
                reductions.combine(inside, carried, reductions.iterate(inside, point))));
  }

  private static void runAsTasks(Parallel loop) {
    Builder builder = Builder.before(loop).folding();
    List<Range> ranges = Range.of(loop);
    Value group = Async.createGroup(builder, Range.count(builder, ranges));
    Range.nest(
        builder,
        ranges,
        false,
        List.of(),
        (inside, point, _) -> {
          Execute task = Async.execute(inside, List.of(), List.of(), List.of());
          Builder body = inside.into(task.body().addBlock(List.of(), loop.location()));
          Async.yieldOp(body, body.copyBody(loop.body().entry(), point, new Mapping()));
          Async.addToGroup(inside, task.token(), group);
          return List.of();
        });
    Async.awaitAll(builder, group);
    loop.erase();
  }
}
