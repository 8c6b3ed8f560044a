/** The way to native code: the passes that lower to the llvm dialect, by name. */
@NullMarked
package dev.heddle.llvm;

import org.jspecify.annotations.NullMarked;
