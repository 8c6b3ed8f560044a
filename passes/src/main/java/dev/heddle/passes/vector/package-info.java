/** Lowers the rich ops of the vector dialect to moves of rows and to ops on one dimension. */
@NullMarked
package dev.heddle.passes.vector;

import org.jspecify.annotations.NullMarked;
