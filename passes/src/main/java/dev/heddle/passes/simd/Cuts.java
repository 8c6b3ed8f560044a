package dev.heddle.passes.simd;

import dev.heddle.dialects.vector.Gather;
import dev.heddle.dialects.vector.Scatter;
import dev.heddle.dialects.vector.VectorBitcast;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.trait.RegionBranch;
import dev.heddle.ir.type.VectorType;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides how the vectors of a function are cut. Vectors that meet in an op or along an edge form a
 * group, which is cut to the lanes of its widest element, so that their pieces match one to one.
 */
final class Cuts {
  private final SimdTarget target;
  private final Map<Value, Group> groups = new IdentityHashMap<>();

  /** A node of a union-find forest. */
  private static final class Group {
    Group parent = this;
    int widest;

    Group root() {
      Group group = this;
      while (group.parent != group) {
        group.parent = group.parent.parent;
        group = group.parent;
      }
      return group;
    }
  }

  Cuts(Operation function, SimdTarget target) {
    this.target = target;
    if (target.width() > 0) {
      function.walk(this::link);
    }
  }

  List<Span> of(Value vector) {
    int widest = groupOf(vector).widest;
    int most = target.width() / (widest == 0 ? Integer.SIZE : widest);
    return Span.cut(vector.type(VectorType.class), Math.max(most, 1));
  }

  private void link(Operation op) {
    switch (op) {
      case RegionBranch branch ->
          branch.allEdges().forEach(edge -> link(edge.passed(), edge.received()));
      case BranchLike branch -> {
        for (int i = 0; i < op.successors().size(); i++) {
          link(branch.successorOperands(i), op.successor(i).arguments());
        }
      }
      // These take their operands apart anyway, or change the number of lanes.
      case Gather _, Scatter _, VectorBitcast _ -> {}
      default -> {
        List<Value> vectors = Role.of(op) == Role.COMPUTES ? Role.vectorsOf(op) : List.of();
        for (Value vector : vectors) {
          link(vectors.getFirst(), vector);
        }
      }
    }
  }

  private void link(List<Value> passed, List<Value> received) {
    for (int i = 0; i < passed.size(); i++) {
      if (passed.get(i).type() instanceof VectorType) {
        link(passed.get(i), received.get(i));
      }
    }
  }

  private void link(Value first, Value second) {
    Group kept = groupOf(first);
    Group merged = groupOf(second);
    kept.widest = Math.max(kept.widest, merged.widest);
    merged.parent = kept;
  }

  private Group groupOf(Value vector) {
    Group group = groups.get(vector);
    if (group == null) {
      group = new Group();
      group.widest = SimdTarget.laneBits(Rows.element(vector));
      groups.put(vector, group);
    }
    return group.root();
  }
}
