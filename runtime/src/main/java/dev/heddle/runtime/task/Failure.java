package dev.heddle.runtime.task;

import dev.heddle.runtime.fault.Fault;
import java.util.List;

/** The status of a failed token. Every token that fails because of it shares the one object. */
final class Failure implements Comparable<Failure> {
  final Fault fault;

  /** The failures that a group has joined into this one; empty for an original fault. */
  final List<Failure> causes;

  /** Guarded by {@link UnobservedFailures}. */
  boolean observed;

  Failure(Fault fault, List<Failure> causes) {
    this.fault = fault;
    this.causes = causes;
  }

  /** Joins two failures. Which fault stands for both does not depend on which came first. */
  Failure and(Failure other) {
    if (other == this) {
      return this;
    }
    return new Failure(compareTo(other) <= 0 ? fault : other.fault, List.of(this, other));
  }

  /** Orders by position, then by message; shorter first, so that index 9 precedes index 10. */
  @Override
  public int compareTo(Failure other) {
    int order = fault.site().compareTo(other.fault.site());
    if (order != 0) {
      return order;
    }
    String mine = fault.getMessage();
    String theirs = other.fault.getMessage();
    order = Integer.compare(mine.length(), theirs.length());
    return order != 0 ? order : mine.compareTo(theirs);
  }
}
