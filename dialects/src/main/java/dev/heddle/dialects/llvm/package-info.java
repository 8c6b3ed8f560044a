/** LLVM IR in the form of MLIR. */
@NullMarked
package dev.heddle.dialects.llvm;

import org.jspecify.annotations.NullMarked;
