package dev.heddle.runtime.task;

import org.jspecify.annotations.Nullable;

/** Values that the parts of a split function, or the sides of a long call, share by slot. */
public final class Frame {
  public final long[] words;
  public final @Nullable Object[] references;

  public Frame(int slots) {
    words = new long[slots];
    references = new Object[slots];
  }
}
