package dev.heddle.analysis.dependence;

import dev.heddle.analysis.index.Interval;
import dev.heddle.dialects.core.Mark;
import dev.heddle.dialects.memref.Allocation;
import dev.heddle.dialects.memref.GetGlobal;
import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.trait.ViewLike;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.StridedLayout;

/** How the memory of two memrefs is related. */
public enum Aliasing {
  /** No write through one can be seen through the other. */
  DISJOINT,
  /** They are views of one buffer. */
  SAME_BUFFER,
  /** Only a test at run time can tell. */
  UNKNOWN;

  public static Aliasing of(Value first, Value second) {
    Value a = origin(first);
    Value b = origin(second);
    if (a == b) {
      return SAME_BUFFER;
    }
    if (a.definer() instanceof GetGlobal one && b.definer() instanceof GetGlobal other) {
      return one.global() == other.global() ? SAME_BUFFER : DISJOINT;
    }
    boolean apart =
        (isHotArgument(a) && isHotArgument(b)) || isApartFromOlder(a, b) || isApartFromOlder(b, a);
    return apart ? DISJOINT : UNKNOWN;
  }

  /** The memref that a chain of views starts from. */
  public static Value origin(Value memref) {
    Value origin = memref;
    while (origin.definer() instanceof ViewLike view) {
      origin = view.source();
    }
    return origin;
  }

  /** Whether different subscripts of a memref are known to name different elements. */
  public static boolean isOneToOne(Value memref) {
    if (!(memref.type() instanceof MemRefType type)) {
      return false;
    }
    if (type.hasIdentityLayout() || isHotArgument(memref)) {
      return true;
    }
    if (!(type.strided() instanceof StridedLayout layout)) {
      return false;
    }
    long span = 1;
    for (int dim = type.rank() - 1; dim >= 0; dim--) {
      if (layout.stride(dim) < span || (dim > 0 && type.isDynamicDim(dim))) {
        return false;
      }
      span = Interval.of(layout.stride(dim)).times(type.dim(dim)).max();
    }
    return true;
  }

  private static boolean isApartFromOlder(Value fresh, Value other) {
    return fresh.definer() instanceof Allocation
        && (other.definer() instanceof Allocation
            || other.definer() instanceof GetGlobal
            || isArgument(other));
  }

  private static boolean isArgument(Value value) {
    return value instanceof BlockArgument
        && value.block().isEntry()
        && value.block().parentOp() instanceof FunctionLike;
  }

  private static boolean isHotArgument(Value value) {
    return isArgument(value) && Mark.HOT.isOn(value.block().region().owner());
  }
}
