/** Heddle's own ops, to which a program is lowered before it becomes bytecode. */
@NullMarked
package dev.heddle.dialects.core;

import org.jspecify.annotations.NullMarked;
