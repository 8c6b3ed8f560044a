package dev.heddle.dialects.gpu;

import dev.heddle.ir.decl.DefinesDialect;

/** The {@code gpu} dialect, with a static builder for each of its ops. */
@DefinesDialect("gpu")
public final class Gpu extends GpuOps {
  Gpu() {}
}
