/** The builtin dialect, and the reading of a file as a module. */
@NullMarked
package dev.heddle.ir.builtin;

import org.jspecify.annotations.NullMarked;
