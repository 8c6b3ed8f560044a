package dev.heddle.passes.memory;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.core.Storage;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.dialects.memref.CollapseShape;
import dev.heddle.dialects.memref.ExpandShape;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.memref.Reassociation;
import dev.heddle.dialects.memref.ReinterpretCast;
import dev.heddle.dialects.memref.Reshape;
import dev.heddle.dialects.memref.SubView;
import dev.heddle.dialects.memref.Transpose;
import dev.heddle.dialects.memref.View;
import dev.heddle.dialects.memref.Window;
import dev.heddle.dialects.vector.TypeCast;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.ViewLike;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** What each op that makes a view does to a layout. */
record Views(Layouts layouts, IndexBuilder at) {
  Layout layoutOf(Operation op) {
    MemRefType type = op.result(0).type(MemRefType.class);
    Layout source = layouts.baseOf(at, ((ViewLike) op).source());
    return switch (op) {
      case SubView view -> slice(source, view);
      case Transpose transpose -> transpose(source, transpose);
      case ExpandShape expand -> expand(source, expand);
      case CollapseShape collapse -> collapse(source, collapse);
      case ReinterpretCast cast ->
          source.with(cast.offset(), cast.sizes(), cast.strides()).overhanging();
      case Reshape reshape -> reshape(source, reshape, type);
      case View view -> viewBytes(source, view);
      case TypeCast _ -> source.rowMajor(at, MixedIndices.ofLiterals(type.shape()));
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

  /** The shape is in memory, so this is the first place at which it can be checked. */
  private Layout reshape(Layout source, Reshape reshape, MemRefType type) {
    Layout layout = source.rowMajor(at, loadShape(reshape, type.rank())).refinedBy(type);
    MixedIndex scalars = at.times(at.product(layout.sizes()), Layout.lanes(type));
    at.checkRun(IndexBuilder.ZERO, scalars, at.size(layout.flat(), 0));
    return layout;
  }

  private List<MixedIndex> loadShape(Reshape reshape, int rank) {
    Layout shape = layouts.of(reshape.shape());
    List<MixedIndex> sizes = new ArrayList<>();
    for (int i = 0; i < rank; i++) {
      MixedIndex position = at.dot(shape.offset(), List.of(MixedIndex.of(i)), shape.strides());
      Value size = Memref.load(at.builder(), shape.flat(), List.of(at.value(position)));
      sizes.add(
          MixedIndex.of(
              size.type() == IndexType.INDEX
                  ? size
                  : Arith.indexCast(at.builder(), IndexType.INDEX, size)));
    }
    return sizes;
  }

  private Layout viewBytes(Layout source, View view) {
    Type type = view.resultType();
    Value scalars = at.value(at.times(at.product(view.sizes()), Layout.lanes(type)));
    Value flat =
        Memref.view(
            at.builder(),
            Storage.BUFFER.holding(Layout.scalarOf(type)),
            source.buffer(at.builder()),
            view.byteShift(),
            List.of(scalars));
    return Layout.startOf(flat, flat).rowMajor(at, view.sizes());
  }
}
