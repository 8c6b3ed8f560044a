package dev.heddle.passes.task;

import dev.heddle.analysis.calls.StaticWork;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.core.Core;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.type.IndexType;
import dev.heddle.passes.outline.Outliner;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a parallel loop without reductions into {@code core.parallel} calls. Each piece stays a
 * rectangular nest, which the loop optimiser needs. The first dimension is shared; where that gives
 * too few pieces, each of them shares the next dimension in turn.
 */
final class SharedNest {
  private final Parallel loop;
  private final Outliner outliner;

  SharedNest(Parallel loop, Outliner outliner) {
    this.loop = loop;
    this.outliner = outliner;
  }

  void build() {
    Builder builder = Builder.before(loop).folding();
    List<Range> ranges = Range.of(loop);
    share(builder, ranges, 0, Arith.index(builder, 1), isTiny(builder, ranges));
    loop.erase();
  }

  private Value isTiny(Builder builder, List<Range> ranges) {
    long work = Math.max(1, StaticWork.of(loop.body()));
    return work >= Schedule.WORTH_SHARING
        ? Arith.bool(builder, false)
        : Arith.cmpi(
            builder,
            CmpIPredicate.ULT,
            Range.count(builder, ranges),
            Arith.index(builder, Schedule.WORTH_SHARING / work));
  }

  /**
   * Shares one dimension, or keeps it in a single piece if {@code whole} holds.
   *
   * @param pieces into how many the earlier dimensions may have been cut
   */
  private void share(
      Builder builder, List<Range> ranges, int dimension, Value pieces, Value whole) {
    Value count = ranges.get(dimension).count(builder);
    Value morePieces = Arith.muli(builder, pieces, count);
    Value plenty =
        Arith.cmpi(builder, CmpIPredicate.UGE, morePieces, Arith.index(builder, Schedule.PLENTY));
    Value nextWhole = Arith.ori(builder, whole, plenty);
    int next = nextToShare(builder, ranges, dimension, nextWhole);
    Outliner.Outlined piece =
        outliner.define(
            loop,
            "parallel",
            List.of(IndexType.INDEX, IndexType.INDEX),
            (inside, bounds) -> {
              Value end = Arith.select(inside, whole, count, bounds.get(1));
              List<Range> part = new ArrayList<>(ranges);
              part.set(dimension, ranges.get(dimension).part(inside, bounds.get(0), end));
              if (next < ranges.size()) {
                share(inside, part, next, morePieces, nextWhole);
              } else {
                Range.nest(
                    inside,
                    part,
                    true,
                    List.of(),
                    (body, point, _) -> body.copyBody(loop.body().entry(), point, new Mapping()));
              }
              return List.of();
            });
    List<Value> arguments = new ArrayList<>();
    arguments.add(Arith.index(builder, 0));
    arguments.add(Arith.select(builder, whole, Arith.index(builder, 1), count));
    arguments.addAll(piece.captures());
    Core.parallel(builder, SymbolRefAttr.of(piece.function().symbolName()), arguments);
  }

  /**
   * A short dimension of constant length is worth more as a constant than as a chance of sharing.
   */
  private static int nextToShare(Builder builder, List<Range> ranges, int dimension, Value whole) {
    if (Arith.intValue(whole) instanceof Long known) {
      return known == 0 ? dimension + 1 : ranges.size();
    }
    int next = dimension + 1;
    while (next < ranges.size()
        && Arith.intValue(ranges.get(next).count(builder)) instanceof Long count
        && count < Schedule.PLENTY) {
      next++;
    }
    return next;
  }
}
