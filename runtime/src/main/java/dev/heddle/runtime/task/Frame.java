package dev.heddle.runtime.task;

import org.jspecify.annotations.Nullable;

/** The values that the parts of a split function share. A slot uses one of the two arrays. */
public final class Frame {
  public final long[] words;
  public final @Nullable Object[] references;

  public Frame(int slots) {
    words = new long[slots];
    references = new Object[slots];
  }
}
