/** Buffers, their views and their accesses. */
@NullMarked
package dev.heddle.dialects.memref;

import org.jspecify.annotations.NullMarked;
