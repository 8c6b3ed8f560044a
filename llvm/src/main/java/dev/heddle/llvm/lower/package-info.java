/** How the ops of each dialect become llvm ops. */
@NullMarked
package dev.heddle.llvm.lower;

import org.jspecify.annotations.NullMarked;
