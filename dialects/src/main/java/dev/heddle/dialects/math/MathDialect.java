package dev.heddle.dialects.math;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code math} dialect, with a static builder for each of its ops. */
@DefinesDialect("math")
public final class MathDialect extends MathDialectOps {
  MathDialect() {}
}
