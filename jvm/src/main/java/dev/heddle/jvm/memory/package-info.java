/** The bytecode of accesses, descriptors, allocations and globals. */
@NullMarked
package dev.heddle.jvm.memory;

import org.jspecify.annotations.NullMarked;
