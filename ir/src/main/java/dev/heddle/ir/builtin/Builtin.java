package dev.heddle.ir.builtin;

import dev.heddle.ir.decl.DefinesDialect;

/** The dialect of modules and casts, which every reader of IR knows. */
@DefinesDialect("builtin")
public final class Builtin extends BuiltinOps {
  Builtin() {}
}
