/** Undefined behaviour. */
@NullMarked
package dev.heddle.dialects.ub;

import org.jspecify.annotations.NullMarked;
