/**
 * Turns whole functions into classes: their control flow, and the choice of emitter for each op.
 */
@NullMarked
package dev.heddle.jvm.function;

import org.jspecify.annotations.NullMarked;
