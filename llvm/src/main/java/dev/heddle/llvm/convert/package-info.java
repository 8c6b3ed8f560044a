/**
 * What all conversions to the llvm dialect share: the mapping of types, the driver, and builders
 * for the values into which memrefs and vectors turn.
 */
@NullMarked
package dev.heddle.llvm.convert;

import org.jspecify.annotations.NullMarked;
