package dev.heddle.passes.memory;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.cf.Cf;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.dialects.memref.Dim;
import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.memref.MemrefCast;
import dev.heddle.dialects.memref.Prefetch;
import dev.heddle.dialects.memref.SubView;
import dev.heddle.dialects.memref.Window;
import dev.heddle.dialects.vector.DirectAccess;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Puts a {@code core.check_bounds} in front of everything that could leave a memref. The accesses
 * themselves are unchecked from then on, so a pass may drop or hoist a check like any other op.
 */
public final class InsertBoundsChecks implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "insert-bounds-checks",
          "Checks the subscripts of each access, subview and cast with core.check_bounds.",
          InsertBoundsChecks::new);

  @Override
  public boolean run(Operation root) {
    root.walk(InsertBoundsChecks::check);
    return true;
  }

  private static void check(Operation op) {
    switch (op) {
      case Prefetch _ -> op.erase();
      case DirectAccess access when !(access.baseType().elementType() instanceof VectorType) ->
          new LaneChecks(access).insert();
      case IndexedAccess access -> {
        IndexBuilder at = IndexBuilder.before(op);
        at.checkElement(MixedIndices.ofValues(access.indices()), at.sizes(access.memref()));
      }
      case SubView view -> checkWindow(view);
      case MemrefCast cast when cast.resultType().hasRank() -> checkClaimedShape(cast);
      case Dim dim
          when dim.index().constant() == null || !dim.source().type(ShapedType.class).hasRank() -> {
        IndexBuilder at = IndexBuilder.before(op);
        at.checkElement(
            List.of(MixedIndex.of(dim.index())),
            List.of(MixedIndex.of(Memref.rank(at.builder(), dim.source()))));
      }
      default -> {}
    }
  }

  private static void checkWindow(SubView view) {
    IndexBuilder at = IndexBuilder.before(view);
    Window window = view.window();
    List<MixedIndex> starts = new ArrayList<>();
    List<MixedIndex> extents = new ArrayList<>();
    for (int i = 0; i < window.sizes().size(); i++) {
      IndexBuilder.Span span =
          at.span(
              window.offsets().get(i),
              window.sizes().subList(i, i + 1),
              window.strides().subList(i, i + 1));
      starts.add(span.start());
      extents.add(span.extent());
    }
    at.check(starts, extents, at.sizes(view.source()));
  }

  /** Later checks trust the sizes in a type, so those that a cast adds must not be too large. */
  private static void checkClaimedShape(MemrefCast cast) {
    IndexBuilder at = IndexBuilder.before(cast);
    Builder builder = at.builder();
    BaseMemRefType claimed = cast.resultType();
    if (!cast.sourceType().hasRank()) {
      Value rank = Memref.rank(builder, cast.source());
      Value agrees =
          Arith.cmpi(builder, CmpIPredicate.EQ, rank, Arith.index(builder, claimed.rank()));
      Cf.assertOp(builder, agrees, "the memref does not have rank " + claimed.rank());
    }
    List<MixedIndex> sizes = new ArrayList<>();
    List<MixedIndex> extents = new ArrayList<>();
    for (int i = 0; i < claimed.rank(); i++) {
      sizes.add(at.size(cast.source(), i));
      extents.add(claimed.isDynamicDim(i) ? sizes.get(i) : MixedIndex.of(claimed.dim(i)));
    }
    if (!extents.equals(sizes)) {
      at.check(Collections.nCopies(sizes.size(), IndexBuilder.ZERO), extents, sizes);
    }
  }
}
