package dev.heddle.passes.async;

/** What becomes of an {@code async.runtime.await} in a coroutine. */
enum BlockingAwaits {
  /** It blocks the thread that runs the coroutine. */
  KEEP,
  /** It suspends the coroutine, and leaves the thread to other tasks. */
  SUSPEND
}
