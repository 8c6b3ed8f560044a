package dev.heddle.dialects.llvm;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code llvm} dialect, with a static builder for each of its ops. */
@DefinesDialect("llvm")
public final class Llvm extends LlvmOps {
  Llvm() {}
}
