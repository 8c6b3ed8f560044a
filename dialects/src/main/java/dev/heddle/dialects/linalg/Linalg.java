package dev.heddle.dialects.linalg;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code linalg} dialect, with a static builder for each of its ops. */
@DefinesDialect("linalg")
public final class Linalg extends LinalgOps {
  Linalg() {}
}
