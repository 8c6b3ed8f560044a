package dev.heddle.passes.async;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.async.Async;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.List;

/**
 * Cuts one parallel loop into blocks: equal runs of its iterations, numbered in row-major order.
 */
final class Sharding {
  /** Inner loops with no more iterations than this are kept whole, for LLVM to unroll. */
  private static final long MAX_ALIGNMENT = 512;

  /** More blocks than workers even out the load; with many workers they cost more than that. */
  private static final double FEW_WORKERS_FACTOR = 8;

  private static final List<Bracket> BRACKETS =
      List.of(
          new Bracket(4, 4),
          new Bracket(8, 2),
          new Bracket(16, 1),
          new Bracket(32, 0.8),
          new Bracket(64, 0.6));

  /** With more than {@code workers}, there are {@code factor} blocks for each. */
  private record Bracket(int workers, double factor) {}

  /**
   * How to cut and start.
   *
   * @param workers negative to ask the runtime
   */
  record Plan(Dispatch.Kind dispatch, long workers, long minBlockSize) {}

  private final Parallel loop;
  private final Plan plan;
  private final NumberedFunctions functions;
  private final List<Value> trips = new ArrayList<>();

  Sharding(Parallel loop, Plan plan, NumberedFunctions functions) {
    this.loop = loop;
    this.plan = plan;
    this.functions = functions;
  }

  /** Builds what replaces the loop. */
  void build(Builder builder) {
    Value minSize = Arith.index(builder, plan.minBlockSize);
    Builder folding = builder.folding();
    for (int i = 0; i < loop.steps().size(); i++) {
      Value length = Arith.subi(folding, loop.upperBounds().get(i), loop.lowerBounds().get(i));
      Value count = Arith.ceildivsi(folding, length, loop.steps().get(i));
      trips.add(
          Arith.intValue(count) instanceof Long known && known < 0
              ? Arith.index(builder, 0)
              : count);
    }
    Value total = BlockFunction.product(builder, trips);
    Value isEmpty = Arith.cmpi(builder, CmpIPredicate.EQ, total, Arith.index(builder, 0));
    Dispatch.either(builder, isEmpty, _ -> {}, inside -> cut(inside, total, minSize));
  }

  private void cut(Builder builder, Value total, Value minSize) {
    Value share = Arith.ceildivsi(builder, total, maxBlocks(builder));
    Value size = Arith.minsi(builder, total, Arith.maxsi(builder, share, minSize));
    int whole = 0;
    long alignment = 1;
    while (whole < trips.size() - 1
        && Arith.intValue(trips.reversed().get(whole)) instanceof Long count
        && count > 0
        && count <= MAX_ALIGNMENT / alignment) {
      alignment *= count;
      whole++;
    }
    if (whole == 0) {
      dispatch(builder, total, size, 0);
    } else {
      alignIfLarge(builder, total, size, whole, Arith.index(builder, alignment));
    }
  }

  /** Rounds blocks up to whole runs of the innermost loops, unless they are smaller than one. */
  private void alignIfLarge(Builder builder, Value total, Value size, int whole, Value alignment) {
    Dispatch.either(
        builder,
        Arith.cmpi(builder, CmpIPredicate.SGE, size, alignment),
        large ->
            dispatch(
                large,
                total,
                Arith.muli(large, Arith.ceildivsi(large, size, alignment), alignment),
                whole),
        small -> dispatch(small, total, size, 0));
  }

  private Value maxBlocks(Builder builder) {
    Value workers =
        plan.workers < 0
            ? Async.runtimeNumWorkerThreads(builder)
            : Arith.index(builder, plan.workers);
    Value factor = Arith.floating(builder, FloatType.F32, FEW_WORKERS_FACTOR);
    for (Bracket bracket : BRACKETS) {
      Value applies =
          Arith.cmpi(builder, CmpIPredicate.SGT, workers, Arith.index(builder, bracket.workers));
      factor =
          Arith.select(
              builder, applies, Arith.floating(builder, FloatType.F32, bracket.factor), factor);
    }
    Value real =
        Arith.sitofp(builder, FloatType.F32, Arith.indexCast(builder, IntegerType.I32, workers));
    Value scaled = Arith.fptosi(builder, IntegerType.I32, Arith.mulf(builder, factor, real));
    Value blocks = Arith.indexCast(builder, IndexType.INDEX, scaled);
    return Arith.maxsi(builder, Arith.index(builder, 1), blocks);
  }

  private void dispatch(Builder builder, Value total, Value size, int whole) {
    Value blocks = Arith.ceildivsi(builder, total, size);
    Dispatch dispatch = new BlockFunction(loop, trips, size, whole, functions).dispatch();
    dispatch.build(builder, plan.dispatch, blocks, functions);
  }
}
