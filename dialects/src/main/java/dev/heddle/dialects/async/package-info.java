/** Tasks, and the tokens, values and groups that order them. */
@NullMarked
package dev.heddle.dialects.async;

import org.jspecify.annotations.NullMarked;
