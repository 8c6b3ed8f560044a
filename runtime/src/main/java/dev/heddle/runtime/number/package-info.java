/** The scalar arithmetic that compiled programs and folds share. */
@NullMarked
package dev.heddle.runtime.number;

import org.jspecify.annotations.NullMarked;
