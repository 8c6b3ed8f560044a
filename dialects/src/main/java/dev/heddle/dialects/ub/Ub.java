package dev.heddle.dialects.ub;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code ub} dialect, with a static builder for each of its ops. */
@DefinesDialect("ub")
public final class Ub extends UbOps {
  Ub() {}
}
