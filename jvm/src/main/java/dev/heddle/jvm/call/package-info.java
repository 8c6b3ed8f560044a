/** The bytecode of calls, returns, tasks and waits, and the conventions that they share. */
@NullMarked
package dev.heddle.jvm.call;

import org.jspecify.annotations.NullMarked;
