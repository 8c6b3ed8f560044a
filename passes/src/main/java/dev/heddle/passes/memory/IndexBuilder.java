package dev.heddle.passes.memory;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.core.Core;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Arithmetic on sizes, strides and subscripts, which builds no op for what literals decide. */
record IndexBuilder(Builder builder) {
  static final MixedIndex ZERO = MixedIndex.of(0);
  static final MixedIndex ONE = MixedIndex.of(1);

  /** The positions from the lowest to the highest that a layout reaches; none if it is empty. */
  record Span(MixedIndex start, MixedIndex extent) {}

  static IndexBuilder before(Operation op) {
    return new IndexBuilder(Builder.before(op).folding());
  }

  Value value(MixedIndex index) {
    return index.materialize(builder);
  }

  List<Value> values(List<MixedIndex> indices) {
    return MixedIndex.materialize(builder, indices);
  }

  MixedIndex plus(MixedIndex left, MixedIndex right) {
    MixedIndex a = left.folded();
    MixedIndex b = right.folded();
    if (a instanceof MixedIndex.Static(long x) && b instanceof MixedIndex.Static(long y)) {
      return MixedIndex.of(x + y);
    }
    return a.extent() == 0
        ? b
        : b.extent() == 0 ? a : MixedIndex.of(Arith.addi(builder, value(a), value(b)));
  }

  MixedIndex minus(MixedIndex left, MixedIndex right) {
    return plus(left, times(right, MixedIndex.of(-1)));
  }

  MixedIndex times(MixedIndex left, MixedIndex right) {
    MixedIndex a = left.folded();
    MixedIndex b = right.folded();
    if (a instanceof MixedIndex.Static(long x) && b instanceof MixedIndex.Static(long y)) {
      return MixedIndex.of(x * y);
    }
    return a.extent() == 1
        ? b
        : b.extent() == 1 ? a : MixedIndex.of(Arith.muli(builder, value(a), value(b)));
  }

  MixedIndex product(List<MixedIndex> factors) {
    MixedIndex product = ONE;
    for (MixedIndex factor : factors) {
      product = times(product, factor);
    }
    return product;
  }

  /** Adds outer subscripts first, so that the sum of those can leave an inner loop. */
  MixedIndex dot(MixedIndex offset, List<MixedIndex> indices, List<MixedIndex> strides) {
    MixedIndex sum = offset;
    for (int i = 0; i < indices.size(); i++) {
      sum = plus(sum, times(indices.get(i), strides.get(i)));
    }
    return sum;
  }

  List<MixedIndex> rowMajorStrides(List<MixedIndex> sizes) {
    return stridesEndingIn(ONE, sizes);
  }

  /** The strides of dimensions that follow each other without gaps. */
  List<MixedIndex> stridesEndingIn(MixedIndex innermost, List<MixedIndex> sizes) {
    MixedIndex[] strides = new MixedIndex[sizes.size()];
    for (int i = strides.length - 1; i >= 0; i--) {
      strides[i] = i == strides.length - 1 ? innermost : times(strides[i + 1], sizes.get(i + 1));
    }
    return List.of(strides);
  }

  Span span(MixedIndex offset, List<MixedIndex> sizes, List<MixedIndex> strides) {
    if (sizes.size() == 1 && strides.getFirst().folded().extent() == 1) {
      return new Span(offset, sizes.getFirst());
    }
    Value zero = value(ZERO);
    Value start = value(offset);
    Value extent = value(ONE);
    Value isEmpty = Arith.bool(builder, false);
    for (int i = 0; i < sizes.size(); i++) {
      Value reach = value(times(plus(sizes.get(i), MixedIndex.of(-1)), strides.get(i)));
      if (strides.get(i).folded().extent() < 0) {
        start = Arith.addi(builder, start, Arith.minsi(builder, reach, zero));
        reach = Arith.maxsi(builder, reach, Arith.subi(builder, zero, reach));
      }
      extent = Arith.addi(builder, extent, reach);
      isEmpty =
          Arith.ori(
              builder, isEmpty, Arith.cmpi(builder, CmpIPredicate.EQ, value(sizes.get(i)), zero));
    }
    return new Span(
        MixedIndex.of(start), MixedIndex.of(Arith.select(builder, isEmpty, zero, extent)));
  }

  MixedIndex size(Value memref, int dimension) {
    ShapedType type = memref.type(ShapedType.class);
    return type.hasRank() && !type.isDynamicDim(dimension)
        ? MixedIndex.of(type.dim(dimension))
        : MixedIndex.of(Memref.dim(builder, memref, Arith.index(builder, dimension)));
  }

  List<MixedIndex> sizes(Value memref) {
    List<MixedIndex> sizes = new ArrayList<>();
    for (int i = 0; i < memref.type(ShapedType.class).rank(); i++) {
      sizes.add(size(memref, i));
    }
    return sizes;
  }

  void checkElement(List<MixedIndex> indices, List<MixedIndex> sizes) {
    check(indices, Collections.nCopies(indices.size(), ONE), sizes);
  }

  /** Checks that {@code length} things from {@code start} on are among {@code size}. */
  void checkRun(MixedIndex start, MixedIndex length, MixedIndex size) {
    check(List.of(start), List.of(length), List.of(size));
  }

  void check(List<MixedIndex> indices, List<MixedIndex> extents, List<MixedIndex> sizes) {
    if (!indices.isEmpty()) {
      Core.checkBounds(builder, values(indices), values(extents), values(sizes));
    }
  }
}
