package dev.heddle.passes.linalg;

import dev.heddle.dialects.affine.Affine;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.linalg.IteratorType;
import dev.heddle.dialects.linalg.LinalgIndex;
import dev.heddle.dialects.linalg.LinalgYield;
import dev.heddle.dialects.linalg.StructuredOp;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.type.MemRefType;
import java.util.ArrayList;
import java.util.List;

/** Builds the loops, loads and stores that one structured op stands for. */
final class LoopNest {
  private final StructuredOp op;
  private final List<IteratorType> iterators;
  private final boolean parallel;
  private final List<Value> from = new ArrayList<>();
  private final List<Value> to = new ArrayList<>();
  private final List<Value> steps = new ArrayList<>();
  private final List<Value> counters = new ArrayList<>();

  LoopNest(StructuredOp op, boolean parallel) {
    this.op = op;
    this.iterators = op.iterators();
    this.parallel = parallel;
  }

  void build(Builder builder) {
    for (MixedIndex extent : extents(builder)) {
      from.add(Arith.index(builder, 0));
      to.add(extent.materialize(builder));
      steps.add(Arith.index(builder, 1));
    }
    buildLoops(builder);
  }

  /** The trip count of each loop. The sizes are read in the order of operands and dimensions. */
  private List<MixedIndex> extents(Builder builder) {
    List<AffineMap> maps = op.indexingMaps();
    MixedIndex[] extents = new MixedIndex[iterators.size()];
    for (int i = 0; i < op.operandCount(); i++) {
      for (int dim = 0;
          op.operand(i).type() instanceof MemRefType type && dim < type.rank();
          dim++) {
        if (maps.get(i).result(dim) instanceof AffineExpr.Dim loop
            && extents[loop.position()] == null) {
          extents[loop.position()] =
              type.isDynamicDim(dim)
                  ? MixedIndex.of(Memref.dim(builder, op.operand(i), dim))
                  : MixedIndex.of(type.dim(dim));
        }
      }
    }
    return List.of(extents);
  }

  /** Builds the loops that have no counter yet. Neighbouring parallel ones share an op. */
  private void buildLoops(Builder builder) {
    int first = counters.size();
    int end = first;
    while (parallel && end < iterators.size() && iterators.get(end) == IteratorType.PARALLEL) {
      end++;
    }
    if (first == iterators.size()) {
      buildBody(builder);
    } else if (end > first) {
      Scf.parallelLoop(
          builder,
          from.subList(first, end),
          to.subList(first, end),
          steps.subList(first, end),
          this::enter);
    } else {
      Scf.loop(
          builder,
          from.get(first),
          to.get(first),
          steps.get(first),
          (inside, counter) -> enter(inside, List.of(counter)));
    }
  }

  private void enter(Builder inside, List<Value> inductionVariables) {
    counters.addAll(inductionVariables);
    buildLoops(inside);
  }

  private void buildBody(Builder builder) {
    Block body = op.body().entry();
    List<AffineMap> maps = op.indexingMaps();
    Mapping mapping = new Mapping();
    for (int i = 0; i < op.operandCount(); i++) {
      Value operand = op.operand(i);
      if (body.argument(i).isUsed()) {
        mapping.put(
            body.argument(i),
            StructuredOp.isScalar(operand.type())
                ? operand
                : Memref.load(builder, operand, subscripts(builder, maps.get(i))));
      }
    }
    List<List<Value>> targets = new ArrayList<>();
    for (AffineMap map : maps.subList(op.inputs().size(), maps.size())) {
      targets.add(subscripts(builder, map));
    }
    for (Operation inner : body) {
      switch (inner) {
        case LinalgIndex index -> mapping.put(index.result(), counters.get((int) index.dim()));
        case LinalgYield exit -> {
          for (int i = 0; i < targets.size(); i++) {
            Memref.store(
                builder, mapping.get(exit.operand(i)), op.outputs().get(i), targets.get(i));
          }
        }
        default -> builder.copy(inner, mapping);
      }
    }
  }

  private List<Value> subscripts(Builder builder, AffineMap map) {
    List<Value> subscripts = new ArrayList<>();
    for (AffineExpr subscript : map.results()) {
      subscripts.add(Affine.apply(builder, AffineMap.of(map.dimCount(), 0, subscript), counters));
    }
    return subscripts;
  }
}
