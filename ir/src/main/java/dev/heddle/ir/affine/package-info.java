/** Affine expressions, maps and integer sets. All are uniqued, and simplified as they are built. */
@NullMarked
package dev.heddle.ir.affine;

import org.jspecify.annotations.NullMarked;
