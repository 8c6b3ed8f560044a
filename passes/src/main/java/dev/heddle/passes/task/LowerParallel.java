package dev.heddle.passes.task;

import dev.heddle.analysis.calls.StaticWork;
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
import java.util.function.Function;

/** Replaces each {@code scf.parallel} according to its {@link Schedule}. */
public final class LowerParallel implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "lower-parallel",
          "Turns each scf.parallel into core.parallel calls, tasks or plain loops.",
          LowerParallel::new);

  /** A way to let idle workers take part in a loop. */
  @FunctionalInterface
  public interface Sharing {
    /**
     * Replaces a loop that has no reductions.
     *
     * @param grain the fewest iterations that are worth handing to another worker
     */
    void share(Parallel loop, long grain);
  }

  private final Function<Operation, Sharing> sharingIn;

  /** Makes the pass that shares loops through {@code core.parallel}. */
  public LowerParallel() {
    this(
        module -> {
          Outliner outliner = new Outliner(module);
          return (loop, _) -> new SharedNest(loop, outliner).build();
        });
  }

  /** Makes a pass that asks {@code sharingIn} how the loops of a module are to be shared. */
  public LowerParallel(Function<Operation, Sharing> sharingIn) {
    this.sharingIn = sharingIn;
  }

  @Override
  public boolean run(Operation module) {
    List<Parallel> loops = module.collect(Parallel.class);
    if (loops.isEmpty()) {
      return false;
    }
    Sharing sharing = sharingIn.apply(module);
    Schedule.choose(module, loops).forEach((loop, schedule) -> lower(loop, schedule, sharing));
    return true;
  }

  private static void lower(Parallel loop, Schedule schedule, Sharing sharing) {
    boolean reduces = loop.resultCount() > 0;
    switch (schedule) {
      case ORDERED, LOCAL -> runInPlace(loop, schedule == Schedule.LOCAL && !reduces);
      case SHARED -> share(reduces ? new Reductions(loop).split(false) : loop, sharing);
      case TASKS -> runAsTasks(reduces ? new Reductions(loop).split(true) : loop);
    }
  }

  private static void share(Parallel loop, Sharing sharing) {
    sharing.share(
        loop, Math.ceilDiv(Schedule.WORTH_SHARING, Math.max(1, StaticWork.of(loop.body()))));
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
