/**
 * Passes that run several iterations of a loop side by side: in the lanes of vectors, or as copies
 * that share their inner loops.
 */
@NullMarked
package dev.heddle.passes.loops.lockstep;

import org.jspecify.annotations.NullMarked;
