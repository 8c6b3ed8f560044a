/** Passes that replace affine ops by arithmetic, structured control flow and plain accesses. */
@NullMarked
package dev.heddle.passes.affine;

import org.jspecify.annotations.NullMarked;
