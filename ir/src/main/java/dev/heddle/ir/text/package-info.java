/**
 * MLIR's text format: the lexer, the grammars, the format strings of operations and the printer.
 */
@NullMarked
package dev.heddle.ir.text;

import org.jspecify.annotations.NullMarked;
