package dev.heddle.dialects.memref;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code memref} dialect, with a static builder for each of its ops. */
@DefinesDialect("memref")
public final class Memref extends MemrefOps {
  Memref() {}
}
