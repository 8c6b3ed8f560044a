/** A program's standard output, and numbers written as C writes them. */
@NullMarked
package dev.heddle.runtime.io;

import org.jspecify.annotations.NullMarked;
