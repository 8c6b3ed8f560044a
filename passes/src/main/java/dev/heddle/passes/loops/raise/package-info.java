/** Finds the counted loops in code that is written with branches or with {@code scf.while}. */
@NullMarked
package dev.heddle.passes.loops.raise;

import org.jspecify.annotations.NullMarked;
