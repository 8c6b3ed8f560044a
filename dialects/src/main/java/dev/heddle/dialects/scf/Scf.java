package dev.heddle.dialects.scf;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code scf} dialect, with a static builder for each of its ops. */
@DefinesDialect("scf")
public final class Scf extends ScfOps {
  Scf() {}
}
