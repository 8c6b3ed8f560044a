package dev.heddle.runtime.task;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Blocks workers, as a C call would, until enough of them have arrived at the same time. */
final class Rendezvous {
  private final CountDownLatch missing;

  Rendezvous(int parties) {
    missing = new CountDownLatch(parties);
  }

  void meet() {
    missing.countDown();
    try {
      if (!missing.await(60, TimeUnit.SECONDS)) {
        throw new AssertionError("work was stranded while a worker was idle");
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
