package dev.heddle.dialects.memref;

import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.StridedLayout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How the dimensions of a memref of higher rank are grouped into those of one of lower rank. Each
 * group is a run of neighbours; with no group at all, every dimension has size one.
 */
public final class Reassociation {
  /** Where each group starts, and then where the last one ends. */
  private final int[] starts;

  private Reassociation(int[] starts) {
    this.starts = starts;
  }

  /** Reads {@code [[0, 1], [2]]}; returns null unless the groups count up from 0 without gaps. */
  static @Nullable Reassociation read(ArrayAttr groups) {
    int[] starts = new int[groups.size() + 1];
    int next = 0;
    for (int i = 0; i < groups.size(); i++) {
      if (!(groups.get(i) instanceof ArrayAttr group) || group.size() == 0) {
        return null;
      }
      for (Attribute dim : group.elements()) {
        if (dim != IntegerAttr.i64(next++)) {
          return null;
        }
      }
      starts[i + 1] = next;
    }
    return new Reassociation(starts);
  }

  public int groupCount() {
    return starts.length - 1;
  }

  /** The first dimension of a group. */
  public int start(int group) {
    return starts[group];
  }

  /** One more than the last dimension of a group. */
  public int end(int group) {
    return starts[group + 1];
  }

  /** The size of a group of the expanded shape: dynamic if that of any member is. */
  long size(int group, long[] expanded) {
    long product = 1;
    for (int i = start(group); i < end(group); i++) {
      if (expanded[i] == ShapedType.DYNAMIC) {
        return ShapedType.DYNAMIC;
      }
      product *= expanded[i];
    }
    return product;
  }

  /** The type that results from splitting the dimensions of {@code source} into {@code shape}. */
  MemRefType expand(MemRefType source, long[] shape) {
    if (source.hasIdentityLayout()) {
      return MemRefType.of(shape, source.elementType(), null, source.memorySpace());
    }
    StridedLayout layout = Strided.layoutOf(source);
    long[] strides = new long[shape.length];
    Arrays.fill(strides, 1);
    for (int group = 0; group < groupCount(); group++) {
      long stride = layout.stride(group);
      for (int i = end(group) - 1; i >= start(group); i--) {
        strides[i] = stride;
        stride = Extents.times(stride, shape[i]);
      }
    }
    return MemRefType.of(
        shape,
        source.elementType(),
        StridedLayout.of(layout.offset(), strides),
        source.memorySpace());
  }

  /** The type that results from merging each group, or null if one is known to have gaps. */
  @Nullable MemRefType collapse(MemRefType source) {
    StridedLayout layout = Strided.layoutOf(source);
    long[] expanded = source.shape();
    long[] shape = new long[groupCount()];
    long[] strides = new long[groupCount()];
    for (int group = 0; group < groupCount(); group++) {
      shape[group] = size(group, expanded);
      strides[group] = stride(group, source, layout);
      if (!source.hasIdentityLayout() && hasGaps(group, strides[group], source, layout)) {
        return null;
      }
    }
    return MemRefType.of(
        shape,
        source.elementType(),
        source.hasIdentityLayout() ? null : StridedLayout.of(layout.offset(), strides),
        source.memorySpace());
  }

  /** The stride of the innermost member whose size is not 1, where the type tells which that is. */
  private long stride(int group, MemRefType source, StridedLayout layout) {
    int inner = end(group) - 1;
    while (inner > start(group) && source.dim(inner) == 1) {
      inner--;
    }
    return inner > start(group) && source.isDynamicDim(inner)
        ? ShapedType.DYNAMIC
        : layout.stride(inner);
  }

  private boolean hasGaps(int group, long innermost, MemRefType source, StridedLayout layout) {
    long stride = innermost;
    for (int i = end(group) - 1; i > start(group); i--) {
      stride = Extents.times(stride, source.dim(i));
      if (source.dim(i - 1) != 1 && !Extents.agree(stride, layout.stride(i - 1))) {
        return true;
      }
    }
    return false;
  }
}
