/** Passes that change the order in which a nest runs its iterations, for the sake of the caches. */
@NullMarked
package dev.heddle.passes.loops.nest;

import org.jspecify.annotations.NullMarked;
