/** Writes a module of the llvm dialect as the text of LLVM IR. */
@NullMarked
package dev.heddle.llvm.export;

import org.jspecify.annotations.NullMarked;
