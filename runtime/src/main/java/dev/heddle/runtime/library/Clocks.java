package dev.heddle.runtime.library;

/** The functions that tell the time. */
public final class Clocks {
  /** Counts from the epoch, as upstream does, but never steps when the system's clock is set. */
  private static final long EPOCH_NANOS =
      System.currentTimeMillis() * 1_000_000 - System.nanoTime();

  private Clocks() {}

  /** Seconds since the epoch. */
  public static double rtclock() {
    return nanoTime() / 1e9;
  }

  /** Nanoseconds since the epoch. */
  public static long nanoTime() {
    return EPOCH_NANOS + System.nanoTime();
  }
}
