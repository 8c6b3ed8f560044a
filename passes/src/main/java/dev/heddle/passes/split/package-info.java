/** Cuts functions that are too large for one JVM method into parts that share a frame. */
@NullMarked
package dev.heddle.passes.split;

import org.jspecify.annotations.NullMarked;
