/** Traits and interfaces through which passes understand operations of any dialect. */
@NullMarked
package dev.heddle.ir.trait;

import org.jspecify.annotations.NullMarked;
