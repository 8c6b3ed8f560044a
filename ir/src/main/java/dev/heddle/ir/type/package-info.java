/**
 * The builtin types, the layouts of memrefs, and the bases from which dialects derive their own
 * types and attributes. Factories throw {@link IllegalArgumentException} on invalid parameters.
 */
@NullMarked
package dev.heddle.ir.type;

import org.jspecify.annotations.NullMarked;
