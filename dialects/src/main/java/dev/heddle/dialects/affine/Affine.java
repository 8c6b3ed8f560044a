package dev.heddle.dialects.affine;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code affine} dialect, with a static builder for each of its ops. */
@DefinesDialect("affine")
public final class Affine extends AffineOps {
  Affine() {}
}
