/**
 * The builtin attributes, source locations, and the bases of dialects' attributes. Factories throw
 * {@link IllegalArgumentException} on invalid parameters.
 */
@NullMarked
package dev.heddle.ir.attr;

import org.jspecify.annotations.NullMarked;
