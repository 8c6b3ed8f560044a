/** Passes that make functions out of parts of others, and calls out of function values. */
@NullMarked
package dev.heddle.passes.outline;

import org.jspecify.annotations.NullMarked;
