package dev.heddle.runtime.task;

import dev.heddle.runtime.fault.Fault;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The original faults of a run that the program has not asked about. */
final class UnobservedFailures {
  /** Beyond this many at one time, failures are only counted. */
  private static final int MAX_KEPT = 100_000;

  private final Set<Failure> kept = new HashSet<>();
  private long count;

  /** Makes the failure for a fault that has just happened. */
  synchronized Failure add(Fault fault) {
    var failure = new Failure(fault, List.of());
    if (kept.size() < MAX_KEPT) {
      kept.add(failure);
    }
    count++;
    return failure;
  }

  synchronized void observe(Failure failure) {
    var work = new ArrayDeque<Failure>();
    for (Failure next = failure; next != null; next = work.poll()) {
      if (!next.observed) {
        next.observed = true;
        work.addAll(next.causes);
        if (next.causes.isEmpty()) {
          kept.remove(next);
          count--;
        }
      }
    }
  }

  synchronized long count() {
    return count;
  }

  /** The first faults in source order. */
  synchronized List<Fault> first(int limit) {
    var sorted = new ArrayList<>(kept);
    Collections.sort(sorted);
    var faults = new ArrayList<Fault>();
    for (int i = 0; i < Math.min(limit, sorted.size()); i++) {
      faults.add(sorted.get(i).fault);
    }
    return faults;
  }
}
