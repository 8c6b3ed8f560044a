package dev.heddle.ir.thread;

import dev.heddle.ir.diag.Diagnostic;
import dev.heddle.ir.diag.DiagnosticException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A number of threads to spread independent work over. Results and failures come back in the order
 * of the work, so they do not depend on that number.
 */
public record Threads(int count) {
  public static final Threads ONE = new Threads(1);

  /** Ample for the deepest nesting that the parser admits. Only the part in use takes memory. */
  private static final long STACK_BYTES = 256L << 20;

  private static final int SLICES_PER_THREAD = 16;

  /** One thread for each processor. */
  public static Threads available() {
    return new Threads(Runtime.getRuntime().availableProcessors());
  }

  /** Runs a task on a stack that is large enough to recurse over any IR, and waits for it. */
  public static <T> T withDeepStack(Supplier<T> task) {
    Job<Supplier<T>, T> job = new Job<>(List.of(task), Supplier::get);
    join(start(job));
    return job.results().getFirst();
  }

  /** The threads that each of several pieces of work may use for its own parts. */
  public Threads sharedBy(int pieces) {
    return new Threads(Math.max(1, count / Math.max(1, pieces)));
  }

  /** Cuts a list into a few consecutive slices for each thread, which evens out their work. */
  public <T> List<List<T>> slices(List<T> items) {
    int length = Math.max(1, items.size() / (count * SLICES_PER_THREAD));
    List<List<T>> slices = new ArrayList<>();
    for (int start = 0; start < items.size(); start += length) {
      slices.add(items.subList(start, Math.min(items.size(), start + length)));
    }
    return slices;
  }

  /**
   * Applies a function to every item, with the calling thread taking part.
   *
   * @throws DiagnosticException with the errors of all items, once all have been tried
   */
  public <T, R> List<R> map(List<T> items, Function<? super T, R> function) {
    Job<T, R> job = new Job<>(items, function);
    List<Thread> others = new ArrayList<>();
    for (int i = 1; i < Math.min(count, items.size()); i++) {
      others.add(start(job));
    }
    job.run();
    for (Thread other : others) {
      join(other);
    }
    return job.results();
  }

  /** Runs tasks as {@link #map} applies a function. */
  public void run(List<Runnable> tasks) {
    map(
        tasks,
        task -> {
          task.run();
          return task;
        });
  }

  private static Thread start(Runnable job) {
    Thread thread = new Thread(null, job, "heddle-compiler", STACK_BYTES);
    thread.start();
    return thread;
  }

  /** The IR must not be left to another thread, so an interrupt is only passed on. */
  private static void join(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static final class Job<T, R> implements Runnable {
    private final List<T> items;
    private final Function<? super T, R> function;
    private final AtomicInteger next = new AtomicInteger();
    private final List<R> results;
    private final @Nullable Throwable[] failures;

    Job(List<T> items, Function<? super T, R> function) {
      this.items = items;
      this.function = function;
      this.results = new ArrayList<>(Collections.nCopies(items.size(), null));
      this.failures = new Throwable[items.size()];
    }

    @Override
    public void run() {
      for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
        try {
          results.set(i, function.apply(items.get(i)));
        } catch (DiagnosticException badInput) {
          failures[i] = badInput;
        } catch (RuntimeException | Error crash) {
          failures[i] = crash;
          next.set(items.size());
        }
      }
    }

    List<R> results() {
      List<Diagnostic> errors = new ArrayList<>();
      for (Throwable failure : failures) {
        if (failure instanceof DiagnosticException badInput) {
          errors.addAll(badInput.diagnostics());
        } else if (failure instanceof RuntimeException exception) {
          throw exception;
        } else if (failure instanceof Error error) {
          throw error;
        }
      }
      if (!errors.isEmpty()) {
        throw new DiagnosticException(errors);
      }
      return results;
    }
  }
}
