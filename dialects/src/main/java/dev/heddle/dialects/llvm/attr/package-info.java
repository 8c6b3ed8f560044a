/** The attributes of the llvm dialect, and the enums that its ops store as numbers. */
@NullMarked
package dev.heddle.dialects.llvm.attr;

import org.jspecify.annotations.NullMarked;
