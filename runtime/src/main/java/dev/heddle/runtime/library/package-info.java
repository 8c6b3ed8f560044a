/** The functions of MLIR's runner library, which programs declare and call to print and to time. */
@NullMarked
package dev.heddle.runtime.library;

import org.jspecify.annotations.NullMarked;
