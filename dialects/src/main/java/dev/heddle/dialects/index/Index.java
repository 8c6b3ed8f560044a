package dev.heddle.dialects.index;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code index} dialect, with a static builder for each of its ops. */
@DefinesDialect("index")
public final class Index extends IndexOps {
  Index() {}
}
