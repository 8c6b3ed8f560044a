/** Operations on vectors of any rank. */
@NullMarked
package dev.heddle.dialects.vector;

import org.jspecify.annotations.NullMarked;
