/** Lowerings of structured control flow: to simpler loops, and to branches between blocks. */
@NullMarked
package dev.heddle.passes.scf;

import org.jspecify.annotations.NullMarked;
