/** Elementary functions and bit counts. */
@NullMarked
package dev.heddle.dialects.math;

import org.jspecify.annotations.NullMarked;
