package dev.heddle.dialects.memref;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.type.MemRefType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rewrites that combine a split or merge of dimensions with the op that feeds it. */
final class Reassociations {
  private Reassociations() {}

  /** Whether {@code op} restores the very memref that {@code earlier} reshaped. */
  static boolean undoes(ReassociatingOp op, ReassociatingOp earlier) {
    if (op.getClass() == earlier.getClass() || earlier.sourceType() != op.resultType()) {
      return false;
    }
    if (op.resultType().dynamicDimCount() < 2) {
      return true;
    }
    if (op.groups() != earlier.groups()) {
      return false;
    }
    Reassociation groups = op.reassociation();
    for (int group = 0; op instanceof ExpandShape && group < groups.groupCount(); group++) {
      int dynamic = 0;
      for (int i = groups.start(group); i < groups.end(group); i++) {
        dynamic += op.resultType().isDynamicDim(i) ? 1 : 0;
      }
      if (dynamic > 1) {
        return false;
      }
    }
    return true;
  }

  /** Replaces two reshapes of contiguous memrefs by one, or by a cast. */
  static boolean combine(ReassociatingOp op, Rewriter rewriter) {
    if (!(op.source().definer() instanceof ReassociatingOp earlier)
        || earlier == op
        || !earlier.source().type(MemRefType.class).hasIdentityLayout()) {
      return false;
    }
    MemRefType from = earlier.source().type(MemRefType.class);
    MemRefType to = op.result().type(MemRefType.class);
    Reassociation groups = groupsOfBoth(op, earlier, from, to);
    Value source = earlier.source();
    if (groups == null) {
      return false;
    }
    if (from.rank() == to.rank()) {
      return op instanceof CollapseShape
          && MemrefCast.isPossible(from, to)
          && rewriter.replace(op, Memref.cast(rewriter.before(op), to, source));
    }
    if (from.rank() > to.rank()) {
      return groups.relates(to, from)
          && rewriter.replace(
              op, Memref.collapseShape(rewriter.before(op), to, source, groups.toAttribute()));
    }
    if (!groups.relates(from, to)) {
      return false;
    }
    Builder builder = rewriter.before(op);
    MixedIndices sizes =
        op instanceof ExpandShape last
            ? last.sizes()
            : collapsedSizes((CollapseShape) op, (ExpandShape) earlier, builder);
    return rewriter.replace(
        op,
        Memref.expandShape(
            builder, to, source, groups.toAttribute(), sizes.dynamics(), sizes.statics()));
  }

  private static MixedIndices collapsedSizes(
      CollapseShape op, ExpandShape earlier, Builder builder) {
    Reassociation groups = op.reassociation();
    MixedIndices expanded = earlier.sizes();
    List<Value> dynamic = new ArrayList<>();
    for (int group = 0; group < groups.groupCount(); group++) {
      if (op.resultType().isDynamicDim(group)) {
        Value size = expanded.get(groups.start(group)).materialize(builder);
        for (int i = groups.start(group) + 1; i < groups.end(group); i++) {
          size = Arith.muli(builder, size, expanded.get(i).materialize(builder));
        }
        dynamic.add(size);
      }
    }
    return MixedIndices.of(op.resultType().shape(), dynamic);
  }

  /** How the side of higher rank groups into the other, or null if that is not certain. */
  private static @Nullable Reassociation groupsOfBoth(
      ReassociatingOp op, ReassociatingOp earlier, MemRefType from, MemRefType to) {
    Reassociation first = earlier.reassociation();
    Reassociation second = op.reassociation();
    if (op instanceof CollapseShape) {
      if (earlier instanceof CollapseShape) {
        return second.coarsen(first);
      }
      return from.rank() > to.rank() ? second.over(first) : first.over(second);
    }
    if (earlier instanceof ExpandShape) {
      return first.coarsen(second);
    }
    if (!from.hasStaticShape() || !to.hasStaticShape()) {
      return null;
    }
    return from.rank() > to.rank()
        ? Reassociation.between(to, from)
        : Reassociation.between(from, to);
  }

  /** Merges the dimensions of a cast's source, which tells more about them. */
  static boolean collapseBeforeCast(CollapseShape op, Rewriter rewriter) {
    if (!(op.source().definer() instanceof MemrefCast cast)
        || !cast.onlyForgets()
        || !(op.reassociation().collapse(cast.source().type(MemRefType.class))
            instanceof MemRefType type)
        || !MemrefCast.isPossible(type, op.resultType())) {
      return false;
    }
    return MemrefCast.replace(
        op, Memref.collapseShape(rewriter.before(op), type, cast.source(), op.groups()), rewriter);
  }
}
