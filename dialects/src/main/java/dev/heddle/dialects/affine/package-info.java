/** Loops, conditions and memory accesses whose indices are affine expressions. */
@NullMarked
package dev.heddle.dialects.affine;

import org.jspecify.annotations.NullMarked;
