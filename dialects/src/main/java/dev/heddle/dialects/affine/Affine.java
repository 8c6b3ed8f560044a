package dev.heddle.dialects.affine;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.ParenIndexList;
import dev.heddle.dialects.memref.PrefetchHint;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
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
}
