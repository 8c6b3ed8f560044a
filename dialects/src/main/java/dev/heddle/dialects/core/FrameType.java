package dev.heddle.dialects.core;

import dev.heddle.ir.type.DialectType;

/** The values that the parts of a split function, or the two sides of a long call, share. */
public final class FrameType extends DialectType {
  public static final FrameType FRAME = unique(new FrameType());

  private FrameType() {
    super("core", "frame");
  }
}
