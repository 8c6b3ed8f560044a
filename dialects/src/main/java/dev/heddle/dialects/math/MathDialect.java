package dev.heddle.dialects.math;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The {@code math} dialect, with a static builder for each of its ops. */
@DefinesDialect("math")
public final class MathDialect extends MathDialectOps {
  MathDialect() {}

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.dialect().materialize(builder, constant, type);
  }
}
