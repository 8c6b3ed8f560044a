/** Arithmetic on the index type. */
@NullMarked
package dev.heddle.dialects.index;

import org.jspecify.annotations.NullMarked;
