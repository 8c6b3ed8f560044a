/** Passes that take memrefs down to checked subscripts and flat buffers. */
@NullMarked
package dev.heddle.passes.memory;

import org.jspecify.annotations.NullMarked;
