/** Structured control flow: loops and conditionals with regions. */
@NullMarked
package dev.heddle.dialects.scf;

import org.jspecify.annotations.NullMarked;
