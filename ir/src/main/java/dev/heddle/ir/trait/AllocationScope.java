package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/** An operation that frees the stack buffers allocated in a region when control leaves it. */
public interface AllocationScope extends OpInterface {}
