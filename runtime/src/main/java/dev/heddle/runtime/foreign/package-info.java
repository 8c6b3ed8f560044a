/** The signatures of external functions, and calls to C through the Foreign Function API. */
@NullMarked
package dev.heddle.runtime.foreign;

import org.jspecify.annotations.NullMarked;
