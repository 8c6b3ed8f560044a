/** The {@code heddle} command: arguments in, exit code out. */
@NullMarked
package dev.heddle.cli;

import org.jspecify.annotations.NullMarked;
