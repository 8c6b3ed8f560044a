package dev.heddle.dialects.async;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code async} dialect, with a static builder for each of its ops. */
@DefinesDialect("async")
public final class Async extends AsyncOps {
  Async() {}
}
