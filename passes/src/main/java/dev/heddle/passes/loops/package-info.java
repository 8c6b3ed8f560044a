/** The loop optimiser, as one list of the passes in the packages below this one. */
@NullMarked
package dev.heddle.passes.loops;

import org.jspecify.annotations.NullMarked;
