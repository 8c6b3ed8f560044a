/** Structured operations on whole buffers. */
@NullMarked
package dev.heddle.dialects.linalg;

import org.jspecify.annotations.NullMarked;
