package dev.heddle.runtime.task;

import dev.heddle.runtime.fault.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended.
 *
 * @param fault the entry's fault or a deadlock; null if the entry returned, and then its results
 *     are in its payload and fields
 * @param warnings the faults that nothing observed, in source order and at most {@link
 *     #MAX_WARNINGS}; empty if the run was cut short, since timing would decide them
 * @param omittedWarnings how many more such faults there were
 */
public record Outcome(@Nullable Fault fault, List<Fault> warnings, long omittedWarnings) {
  public static final int MAX_WARNINGS = 10;

  public Outcome {
    warnings = List.copyOf(warnings);
  }
}
