/** Buffers, memref descriptors, and the loads, stores, atomics and copies on them. */
@NullMarked
package dev.heddle.runtime.memory;

import org.jspecify.annotations.NullMarked;
