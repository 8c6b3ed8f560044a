package dev.heddle.dialects.gpu;

import dev.heddle.ir.type.DialectType;

/** The type of a signal that some work on a device has finished. */
public final class GpuTokenType extends DialectType {
  public static final GpuTokenType TOKEN = new GpuTokenType();

  private GpuTokenType() {
    super("gpu", "async.token");
  }
}
