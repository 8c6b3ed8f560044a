package dev.heddle.dialects.vector;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code vector} dialect, with a static builder for each of its ops. */
@DefinesDialect("vector")
public final class Vector extends VectorOps {
  Vector() {}
}
