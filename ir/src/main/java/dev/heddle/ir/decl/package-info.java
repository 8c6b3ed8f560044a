/** The annotations with which operations are declared, and the type constraints they all share. */
@NullMarked
package dev.heddle.ir.decl;

import org.jspecify.annotations.NullMarked;
