package dev.heddle.dialects.affine;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.dialects.indices.ParenIndexList;
import dev.heddle.dialects.memref.PrefetchHint;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.UnitAttr;
import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.Type;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code affine} dialect, with a static builder for each of its ops. */
@DefinesDialect(
    value = "affine",
    directives = {ParenIndexList.class, PrefetchHint.class})
public final class Affine extends AffineOps {
  Affine() {}

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.dialect().materialize(builder, constant, type);
  }

  /** Builds the digits of an index. There is one more than radices unless the first is bounded. */
  public static List<Value> delinearize(
      Builder builder, Value linear, List<MixedIndex> basis, boolean hasOuterBound) {
    int count = basis.size() + (hasOuterBound ? 0 : 1);
    if (count < 2) {
      return Collections.nCopies(count, linear);
    }
    MixedIndices radices = MixedIndices.of(basis);
    return delinearizeIndex(
            builder,
            Collections.nCopies(count, IndexType.INDEX),
            linear,
            radices.dynamics(),
            radices.statics())
        .results();
  }

  /** Builds the index that has the given digits. */
  public static Value linearize(
      Builder builder, List<Value> digits, List<MixedIndex> basis, boolean disjoint) {
    MixedIndices radices = MixedIndices.of(basis);
    return linearizeIndex(
        builder,
        digits,
        radices.dynamics(),
        radices.statics(),
        disjoint ? UnitAttr.UNIT : IntegerAttr.FALSE);
  }
}
