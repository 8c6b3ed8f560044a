package dev.heddle.dialects.arith;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code arith} dialect, with a static builder for each of its ops. */
@DefinesDialect("arith")
public final class Arith extends ArithOps {
  Arith() {}
}
