/** Passes that turn tasks and parallel loops into calls that the runtime schedules. */
@NullMarked
package dev.heddle.passes.task;

import org.jspecify.annotations.NullMarked;
