package dev.heddle.dialects.cf;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code cf} dialect, with a static builder for each of its ops. */
@DefinesDialect("cf")
public final class Cf extends CfOps {
  Cf() {}
}
