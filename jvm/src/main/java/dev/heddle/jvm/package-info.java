/** Compiles a module to JVM classes, and runs it. */
@NullMarked
package dev.heddle.jvm;

import org.jspecify.annotations.NullMarked;
