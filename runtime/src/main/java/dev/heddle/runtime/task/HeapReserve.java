package dev.heddle.runtime.task;

import org.jspecify.annotations.Nullable;

/** Memory that is set aside, once per JVM, so that a full heap can still be reported. */
final class HeapReserve {
  private static final long MIB = 1 << 20;

  private static byte @Nullable [] reserve;

  /** Looked up early, since resolving a class for the first time itself takes memory. */
  private static final Class<?> OUT_OF_MEMORY = OutOfMemoryError.class;

  private HeapReserve() {}

  static synchronized void fill() {
    if (reserve == null) {
      // G1 reuses only whole regions. An array of over half a region gets one to itself.
      long size = Math.clamp(Runtime.getRuntime().maxMemory() / 2048, MIB, 16 * MIB);
      reserve = new byte[(int) size];
    }
  }

  /** Gives up the reserve if {@code cause}, which is ending a run, is a lack of memory. */
  static synchronized void releaseFor(Throwable cause) {
    if (OUT_OF_MEMORY.isInstance(cause)) {
      reserve = null;
    }
  }

  static synchronized boolean isSpent() {
    return reserve == null;
  }

  /** Called after an allocation has failed; returns whether there is now room to carry on. */
  static synchronized boolean makeRoom() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 2) {
      // One request was too large, but the heap is not full.
      return true;
    }
    boolean wasHeld = !isSpent();
    reserve = null;
    return wasHeld;
  }
}
