/** Offsets, sizes and positions of which some are literals and some are operands. */
@NullMarked
package dev.heddle.dialects.indices;

import org.jspecify.annotations.NullMarked;
