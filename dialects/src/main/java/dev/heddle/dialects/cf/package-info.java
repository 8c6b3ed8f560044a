/** Branches between blocks. */
@NullMarked
package dev.heddle.dialects.cf;

import org.jspecify.annotations.NullMarked;
