/** The spellings of older MLIR releases. They are read as today's ops, and never printed. */
@NullMarked
package dev.heddle.dialects.legacy;

import org.jspecify.annotations.NullMarked;
