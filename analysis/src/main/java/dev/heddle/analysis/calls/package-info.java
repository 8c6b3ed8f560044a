/** Who calls whom, and what follows from that for each function. */
@NullMarked
package dev.heddle.analysis.calls;

import org.jspecify.annotations.NullMarked;
