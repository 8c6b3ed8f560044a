package dev.heddle.dialects.scf;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.Block;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The canonicalizations of {@link Parallel} and {@link Forall}. */
final class ParallelPatterns {
  private ParallelPatterns() {}

  static boolean apply(Parallel loop, Rewriter rewriter) {
    return dropTrivialDimensions(loop, rewriter) || mergeNested(loop, rewriter);
  }

  static boolean apply(Forall loop, Rewriter rewriter) {
    return writeConstantsInline(loop, rewriter) || dropTrivialDimensions(loop, rewriter);
  }

  /** Removes the dimensions of one iteration, or the whole loop if a dimension has none. */
  private static boolean dropTrivialDimensions(Parallel loop, Rewriter rewriter) {
    List<Value> from = loop.lowerBounds();
    BitSet keep = new BitSet();
    for (int i = 0; i < from.size(); i++) {
      Trips trips = Trips.of(from.get(i), loop.upperBounds().get(i), loop.steps().get(i), false);
      if (trips == Trips.NONE) {
        return rewriter.replace(loop, List.copyOf(loop.inits()));
      }
      keep.set(i, trips != Trips.ONE);
    }
    if (keep.cardinality() == from.size()) {
      return false;
    }
    Block body = loop.body().entry();
    if (keep.isEmpty()) {
      Reduce reduce = loop.reduce();
      Rebuilding.inline(body, from, loop, rewriter);
      reduce.moveBefore(loop);
      reduce.walk(rewriter::modified);
      return rewriter.replace(loop, reduce.inline(loop.inits()));
    }
    for (int i = keep.nextClearBit(0); i < from.size(); i = keep.nextClearBit(i + 1)) {
      rewriter.replaceUses(body.argument(i), from.get(i));
    }
    Rebuilding.retainArguments(body, 0, keep);
    Parallel smaller =
        Scf.parallel(
            rewriter.before(loop),
            Rebuilding.select(from, keep),
            Rebuilding.select(loop.upperBounds(), keep),
            Rebuilding.select(loop.steps(), keep),
            loop.inits());
    smaller.body().append(body);
    return rewriter.replace(loop, smaller.results());
  }

  /** Joins two perfectly nested loops over a rectangle. */
  private static boolean mergeNested(Parallel outer, Rewriter rewriter) {
    Block outerBody = outer.body().entry();
    if (!(outerBody.first() instanceof Parallel inner)
        || inner.next() != outerBody.last()
        || outer.resultCount() + inner.resultCount() > 0) {
      return false;
    }
    for (Value bound : inner.operands()) {
      if (bound.block() == outerBody) {
        return false;
      }
    }
    Parallel merged =
        Scf.parallel(
            rewriter.before(outer),
            concat(outer.lowerBounds(), inner.lowerBounds()),
            concat(outer.upperBounds(), inner.upperBounds()),
            concat(outer.steps(), inner.steps()),
            List.of());
    Block body = inner.body().entry();
    merged.body().append(body);
    for (Value variable : outerBody.arguments().reversed()) {
      variable.replaceUsesWith(body.insertArgument(0, variable.type(), variable.location()));
    }
    return rewriter.erase(outer);
  }

  private static List<Value> concat(List<Value> first, List<Value> second) {
    List<Value> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  private static boolean writeConstantsInline(Forall loop, Rewriter rewriter) {
    MixedIndices from = loop.lowerBounds().folded();
    MixedIndices to = loop.upperBounds().folded();
    MixedIndices steps = loop.steps().folded();
    if (from.equals(loop.lowerBounds())
        && to.equals(loop.upperBounds())
        && steps.equals(loop.steps())) {
      return false;
    }
    return replaceGrid(loop, from, to, steps, rewriter);
  }

  /** A dimension that is mapped to processors stays, but its one position is still known. */
  private static boolean dropTrivialDimensions(Forall loop, Rewriter rewriter) {
    MixedIndices from = loop.lowerBounds();
    MixedIndices to = loop.upperBounds();
    MixedIndices steps = loop.steps();
    boolean mapped = loop.mapping().orElse(ArrayAttr.EMPTY).size() > 0;
    Block body = loop.body().entry();
    BitSet keep = new BitSet();
    boolean changed = false;
    for (int i = 0; i < from.size(); i++) {
      Trips trips = Trips.of(from.get(i), to.get(i), steps.get(i));
      if (trips == Trips.NONE && !mapped) {
        return rewriter.replace(loop, List.copyOf(loop.sharedOuts()));
      }
      if (trips == Trips.ONE && body.argument(i).isUsed()) {
        rewriter.replaceUses(
            body.argument(i), Arith.index(rewriter.before(loop), from.get(i).extent()));
        changed = true;
      }
      keep.set(i, trips != Trips.ONE);
    }
    if (mapped || loop.resultCount() > 0) {
      return changed;
    }
    if (keep.isEmpty()) {
      Rebuilding.inline(body, List.of(), loop, rewriter);
      return rewriter.erase(loop);
    }
    if (keep.cardinality() == from.size()) {
      return false;
    }
    Rebuilding.retainArguments(body, 0, keep);
    return replaceGrid(loop, select(from, keep), select(to, keep), select(steps, keep), rewriter);
  }

  private static MixedIndices select(MixedIndices indices, BitSet keep) {
    return MixedIndices.of(Rebuilding.select(indices, keep));
  }

  private static boolean replaceGrid(
      Forall loop, MixedIndices from, MixedIndices to, MixedIndices steps, Rewriter rewriter) {
    Forall rebuilt =
        Scf.forall(
            rewriter.before(loop),
            from.dynamics(),
            to.dynamics(),
            steps.dynamics(),
            from.statics(),
            to.statics(),
            steps.statics(),
            loop.sharedOuts(),
            loop.mapping().orElse(null));
    rebuilt.setDiscardableAttributes(loop.discardableAttributes());
    rebuilt.body().takeBlocks(loop.body());
    return rewriter.replace(loop, rebuilt.results());
  }
}
