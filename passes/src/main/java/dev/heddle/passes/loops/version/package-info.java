/**
 * Takes bounds checks out of loops. A nest gets a guard and a fast copy in a hot function, on which
 * the other loop passes work; the original stays, to report a fault at its line.
 */
@NullMarked
package dev.heddle.passes.loops.version;

import org.jspecify.annotations.NullMarked;
