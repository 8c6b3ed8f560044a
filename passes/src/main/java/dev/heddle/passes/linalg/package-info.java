/** Passes that spell out the loops of linalg ops. */
@NullMarked
package dev.heddle.passes.linalg;

import org.jspecify.annotations.NullMarked;
