package dev.heddle.runtime.task;

import java.util.concurrent.atomic.AtomicLongFieldUpdater;

/** An atomic number that does not share a cache line with the counter allocated before it. */
final class Counter extends Padded {
  private static final AtomicLongFieldUpdater<Counter> VALUE =
      AtomicLongFieldUpdater.newUpdater(Counter.class, "value");

  private volatile long value;

  Counter(long initial) {
    VALUE.lazySet(this, initial);
  }

  long get() {
    return value;
  }

  /** Returns the new value. */
  long add(long amount) {
    return VALUE.addAndGet(this, amount);
  }

  boolean replace(long expected, long replacement) {
    return VALUE.compareAndSet(this, expected, replacement);
  }
}
