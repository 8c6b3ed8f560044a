/** Source files, the diagnostics that point into them, and how those are shown to users. */
@NullMarked
package dev.heddle.ir.diag;

import org.jspecify.annotations.NullMarked;
