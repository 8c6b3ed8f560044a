package dev.heddle.dialects.core;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code core} dialect, with a static builder for each of its ops. */
@DefinesDialect("core")
public final class Core extends CoreOps {
  Core() {}
}
