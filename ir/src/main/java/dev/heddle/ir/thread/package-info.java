/** Threads whose stacks suit deeply nested IR, and work that is shared among them. */
@NullMarked
package dev.heddle.ir.thread;

import org.jspecify.annotations.NullMarked;
