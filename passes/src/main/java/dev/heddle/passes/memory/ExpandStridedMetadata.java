package dev.heddle.passes.memory;

import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.dialects.memref.Alloca;
import dev.heddle.dialects.memref.Allocation;
import dev.heddle.dialects.memref.ExtractStridedMetadata;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.memref.ReassociatingOp;
import dev.heddle.dialects.memref.SubView;
import dev.heddle.dialects.memref.Transpose;
import dev.heddle.dialects.memref.Window;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.rewrite.WalkDriver;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.ShapedType;
import java.util.List;

/** Writes out the arithmetic of views, so that each is a cast of its buffer. */
public final class ExpandStridedMetadata implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "expand-strided-metadata",
          "Turns subviews, transposes, reshapes by groups and allocations with a layout into"
              + " arithmetic and memref.reinterpret_cast.",
          ExpandStridedMetadata::new);

  @Override
  public boolean run(Operation root) {
    return WalkDriver.apply(
        root, (op, rewriter) -> expands(op) && rewriter.replace(op, expand(op)));
  }

  private static boolean expands(Operation op) {
    return switch (op) {
      case SubView _, Transpose _, ReassociatingOp _ ->
          isStrided(op.operand(0)) && isStrided(op.result(0));
      case Allocation allocation ->
          isStrided(allocation.memref()) && !allocation.type().hasIdentityLayout();
      default -> false;
    };
  }

  private static boolean isStrided(Value memref) {
    return memref.type() instanceof MemRefType type && type.strided() != null;
  }

  private static Value expand(Operation op) {
    IndexBuilder at = IndexBuilder.before(op);
    MemRefType type = op.result(0).type(MemRefType.class);
    Layout layout =
        (op instanceof Allocation allocation
                ? new Strides(at).allocated(allocation, length -> allocate(at, allocation, length))
                : new Strides(at).viewedBy(op, read(at, op.operand(0))))
            .refinedBy(type);
    return Memref.reinterpretCast(
        Builder.before(op),
        type,
        layout.flat(),
        new Window(
            MixedIndices.of(List.of(layout.offset())),
            MixedIndices.of(layout.sizes()),
            MixedIndices.of(layout.strides())));
  }

  private static Layout read(IndexBuilder at, Value memref) {
    ExtractStridedMetadata metadata = Memref.extractStridedMetadata(at.builder(), memref);
    return Layout.startOf(metadata.baseBuffer(), memref)
        .with(
            MixedIndex.of(metadata.offset()),
            MixedIndices.ofValues(metadata.sizes()),
            MixedIndices.ofValues(metadata.strides()))
        .refinedBy(memref.type(MemRefType.class));
  }

  private static Value allocate(IndexBuilder at, Allocation allocation, MixedIndex length) {
    long extent = Math.max(length.folded().extent(), -1);
    MemRefType type =
        allocation
            .type()
            .withLayout(null)
            .withShape(new long[] {extent < 0 ? ShapedType.DYNAMIC : extent});
    List<Value> sizes = extent < 0 ? List.of(at.value(length)) : List.of();
    Long alignment = allocation.alignment().orElse(null);
    return allocation instanceof Alloca
        ? Memref.alloca(at.builder(), type, sizes, List.of(), alignment)
        : Memref.alloc(at.builder(), type, sizes, List.of(), alignment);
  }
}
