/** What every emitter of bytecode builds on: how values are held, and the method being written. */
@NullMarked
package dev.heddle.jvm.code;

import org.jspecify.annotations.NullMarked;
