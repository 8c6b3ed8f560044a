package dev.heddle.dialects.func;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code func} dialect, with a static builder for each of its ops. */
@DefinesDialect("func")
public final class Func extends FuncOps {
  Func() {}
}
