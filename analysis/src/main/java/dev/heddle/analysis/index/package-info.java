/** What is known of integer values: their linear forms, their ranges, and where they vary. */
@NullMarked
package dev.heddle.analysis.index;

import org.jspecify.annotations.NullMarked;
