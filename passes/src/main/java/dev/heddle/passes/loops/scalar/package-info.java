/** Passes that make single iterations cheaper: fewer accesses, and narrower integers. */
@NullMarked
package dev.heddle.passes.loops.scalar;

import org.jspecify.annotations.NullMarked;
