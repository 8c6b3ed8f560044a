/** Passes, and the pipelines that run them. */
@NullMarked
package dev.heddle.ir.pass;

import org.jspecify.annotations.NullMarked;
