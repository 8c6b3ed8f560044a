package dev.heddle.ir.attr;

import dev.heddle.ir.type.TextSink;
import org.jspecify.annotations.Nullable;

/** The type of {@link Location#UNKNOWN}. */
public enum UnknownLocation implements Location {
  INSTANCE;

  @Override
  public @Nullable FileLocation position() {
    return null;
  }

  @Override
  public void print(TextSink out) {
    out.text("unknown");
  }

  @Override
  public String toString() {
    return "unknown";
  }
}
