/** The types of LLVM IR that the builtin dialect lacks, and the rules on which types LLVM takes. */
@NullMarked
package dev.heddle.dialects.llvm.type;

import org.jspecify.annotations.NullMarked;
