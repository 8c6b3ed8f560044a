package dev.heddle.passes.memory;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.memref.Allocation;
import dev.heddle.dialects.memref.CollapseShape;
import dev.heddle.dialects.memref.ExpandShape;
import dev.heddle.dialects.memref.Reassociation;
import dev.heddle.dialects.memref.SubView;
import dev.heddle.dialects.memref.Transpose;
import dev.heddle.dialects.memref.Window;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.type.MemRefType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The offsets, sizes and strides of allocations, and of the views that only rearrange them. */
record Strides(IndexBuilder at) {
  Layout viewedBy(Operation op, Layout source) {
    return switch (op) {
      case SubView view -> slice(source, view);
      case Transpose transpose -> transpose(source, transpose);
      case ExpandShape expand -> expand(source, expand);
      case CollapseShape collapse -> collapse(source, collapse);
      default -> source;
    };
  }

  private Layout slice(Layout source, SubView view) {
    Window window = view.window();
    List<MixedIndex> sizes = new ArrayList<>();
    List<MixedIndex> strides = new ArrayList<>();
    for (int kept : view.keptDims()) {
      sizes.add(window.sizes().get(kept));
      strides.add(at.times(source.strides().get(kept), window.strides().get(kept)));
    }
    return source.with(at.dot(source.offset(), window.offsets(), source.strides()), sizes, strides);
  }

  private static Layout transpose(Layout source, Transpose transpose) {
    List<MixedIndex> sizes = new ArrayList<>();
    List<MixedIndex> strides = new ArrayList<>();
    for (int i = 0; i < source.sizes().size(); i++) {
      sizes.add(source.sizes().get(transpose.sourceDim(i)));
      strides.add(source.strides().get(transpose.sourceDim(i)));
    }
    return source.with(source.offset(), sizes, strides);
  }

  private Layout expand(Layout source, ExpandShape expand) {
    Reassociation groups = expand.reassociation();
    List<MixedIndex> sizes = expand.sizes();
    if (groups.groupCount() == 0) {
      return source.rowMajor(at, sizes);
    }
    List<MixedIndex> strides = new ArrayList<>();
    for (int group = 0; group < groups.groupCount(); group++) {
      strides.addAll(
          at.stridesEndingIn(
              source.strides().get(group), sizes.subList(groups.start(group), groups.end(group))));
    }
    return source.with(source.offset(), sizes, strides);
  }

  /** A group has the stride of its innermost dimension whose size is not 1. */
  private Layout collapse(Layout source, CollapseShape collapse) {
    Reassociation groups = collapse.reassociation();
    List<MixedIndex> sizes = new ArrayList<>();
    List<MixedIndex> strides = new ArrayList<>();
    for (int group = 0; group < groups.groupCount(); group++) {
      sizes.add(at.product(source.sizes().subList(groups.start(group), groups.end(group))));
      Value stride = at.value(source.strides().get(groups.start(group)));
      for (int i = groups.start(group) + 1; i < groups.end(group); i++) {
        Value isUnit =
            Arith.cmpi(
                at.builder(),
                CmpIPredicate.EQ,
                at.value(source.sizes().get(i)),
                at.value(IndexBuilder.ONE));
        stride = Arith.select(at.builder(), isUnit, stride, at.value(source.strides().get(i)));
      }
      strides.add(MixedIndex.of(stride));
    }
    return source.with(source.offset(), sizes, strides);
  }

  /** Lays out an allocation in the memory that is made for a number of elements. */
  Layout allocated(Allocation allocation, Function<MixedIndex, Value> memory) {
    MemRefType type = allocation.type();
    List<MixedIndex> sizes = allocation.sizes();
    MixedIndex offset = IndexBuilder.ZERO;
    List<MixedIndex> strides = at.rowMajorStrides(sizes);
    MixedIndex length = at.product(sizes);
    if (!type.hasIdentityLayout()) {
      offset = placeOfUnit(allocation, -1);
      strides = new ArrayList<>();
      for (int i = 0; i < type.rank(); i++) {
        strides.add(at.minus(placeOfUnit(allocation, i), offset));
      }
      IndexBuilder.Span span = at.span(offset, sizes, strides);
      length = at.plus(span.start(), span.extent());
    }
    Value flat = memory.apply(length);
    return Layout.startOf(flat, flat).with(offset, sizes, strides);
  }

  /** Where the layout puts the element whose subscripts are 0, except for a 1 in one dimension. */
  private MixedIndex placeOfUnit(Allocation allocation, int dimension) {
    List<AffineExpr> place = allocation.type().layout().map().results();
    allocation.require(
        place.size() == 1, "cannot run: its layout has several results; use a strided one");
    return evaluate(place.getFirst(), allocation, dimension);
  }

  private MixedIndex evaluate(AffineExpr expr, Allocation allocation, int dimension) {
    return switch (expr) {
      case AffineExpr.Constant constant -> MixedIndex.of(constant.value());
      case AffineExpr.Dim dim -> MixedIndex.of(dim.position() == dimension ? 1 : 0);
      case AffineExpr.Symbol symbol ->
          MixedIndex.of(allocation.symbolOperands().get(symbol.position()));
      case AffineExpr.Binary binary -> {
        allocation.require(
            !binary.kind().divides(), "cannot run: its layout divides; use a strided one");
        MixedIndex lhs = evaluate(binary.lhs(), allocation, dimension);
        MixedIndex rhs = evaluate(binary.rhs(), allocation, dimension);
        yield binary.kind() == AffineExpr.Kind.ADD ? at.plus(lhs, rhs) : at.times(lhs, rhs);
      }
    };
  }
}
