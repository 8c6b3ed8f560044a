/** Functions and calls. */
@NullMarked
package dev.heddle.dialects.func;

import org.jspecify.annotations.NullMarked;
