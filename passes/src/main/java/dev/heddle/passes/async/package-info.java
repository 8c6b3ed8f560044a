/**
 * Passes that lower tasks and parallel loops to coroutines and to the reference-counted objects of
 * MLIR's async runtime library.
 */
@NullMarked
package dev.heddle.passes.async;

import org.jspecify.annotations.NullMarked;
