/** The catalogue of passes. The passes themselves are in the packages below, by subject. */
@NullMarked
package dev.heddle.passes;

import org.jspecify.annotations.NullMarked;
