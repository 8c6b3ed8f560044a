package dev.heddle.dialects.affine;

import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.memref.Alloc;
import dev.heddle.dialects.memref.Dim;
import dev.heddle.dialects.memref.MemrefCast;
import dev.heddle.dialects.memref.SubView;
import dev.heddle.dialects.memref.View;
import dev.heddle.ir.Block;
import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.IsolatedFromAbove;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.trait.AffineScope;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.type.IndexType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which values may be the dimensions and symbols of affine maps within one region of an
 * {@link AffineScope}. A symbol stays the same while that region runs; a dimension may also depend
 * affinely on the counters of affine loops.
 */
final class OperandRoles {
  private final @Nullable Region scope;

  private OperandRoles(@Nullable Region scope) {
    this.scope = scope;
  }

  /** The roles for the operands of {@code op}. */
  static OperandRoles around(Operation op) {
    return op.isAttached() ? in(op.block()) : new OperandRoles(null);
  }

  /** The roles at the place where {@code value} is defined. */
  static OperandRoles at(Value value) {
    return in(value.block());
  }

  private static OperandRoles in(Block block) {
    Block inner = block;
    while (inner.parentOp() instanceof Operation owner) {
      if (owner instanceof AffineScope) {
        return new OperandRoles(inner.region());
      }
      if (!owner.isAttached()) {
        break;
      }
      inner = owner.block();
    }
    return new OperandRoles(null);
  }

  boolean isSymbol(Value value) {
    return holdsForAllSources(value, false);
  }

  boolean isDim(Value value) {
    return holdsForAllSources(value, true);
  }

  /** Whether {@code value} varies with the counter of an affine loop, and in an affine way. */
  boolean isDimOnly(Value value) {
    return !isSymbol(value) && isDim(value);
  }

  private boolean holdsForAllSources(Value root, boolean asDim) {
    if (isTopLevel(root) || isCounter(root)) {
      return root.type() == IndexType.INDEX && (asDim || isTopLevel(root));
    }
    Set<Value> seen = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>();
    pending.push(root);
    while (!pending.isEmpty()) {
      Value value = pending.pop();
      List<Value> sources =
          value.type() != IndexType.INDEX ? null : asDim ? dimSources(value) : symbolSources(value);
      if (sources == null) {
        return false;
      }
      for (Value source : sources) {
        if (seen.add(source)) {
          pending.push(source);
        }
      }
    }
    return true;
  }

  /** The values that must be dimensions for this one to be, or null if it cannot be one. */
  private @Nullable List<Value> dimSources(Value value) {
    Operation definer = value.definer();
    if (isTopLevel(value) || isCounter(value)) {
      return List.of();
    }
    if (definer instanceof AffineApply || definer instanceof BasisOp) {
      return definer.operands();
    }
    return isSymbol(value) ? List.of() : null;
  }

  /** The values that must be symbols for this one to be, or null if it cannot be one. */
  private @Nullable List<Value> symbolSources(Value value) {
    Operation definer = value.definer();
    if (isTopLevel(value)) {
      return List.of();
    }
    if (definer instanceof Dim dim) {
      return sizeSources(dim);
    }
    return definer != null && isPure(definer) ? definer.operands() : null;
  }

  private static boolean isPure(Operation op) {
    return Effect.isSpeculatable(op) && Effect.hasNone(op);
  }

  private static @Nullable List<Value> sizeSources(Dim dim) {
    Value memref = dim.source();
    if (memref.block().parentOp() instanceof AffineScope) {
      return List.of();
    }
    while (memref.definer() instanceof MemrefCast cast
        && cast.sourceType().hasRank()
        && cast.source().definer() != cast) {
      memref = cast.source();
    }
    Operation maker = memref.definer();
    if (!(maker instanceof Alloc || maker instanceof View || maker instanceof SubView)
        || !(dim.index().constant() instanceof IntegerAttr index)) {
      return null;
    }
    return switch (Dim.knownSize(memref, index.value())) {
      case null -> null;
      case MixedIndex.Dynamic(Value size) -> List.of(size);
      case MixedIndex.Static _ -> List.of();
    };
  }

  /** Whether the value is defined directly in the scope's region, or in one around that. */
  private boolean isTopLevel(Value value) {
    Region region = scope;
    while (region != null
        && (value.block().parentOp() == null || region != value.block().region())) {
      Operation owner = region.owner();
      region =
          owner instanceof IsolatedFromAbove || owner.parent() == null
              ? null
              : owner.block().region();
    }
    return region != null;
  }

  private static boolean isCounter(Value value) {
    return value instanceof BlockArgument argument
        && (value.block().parentOp() instanceof AffineParallel
            || (value.block().parentOp() instanceof AffineFor && argument.index() == 0));
  }
}
