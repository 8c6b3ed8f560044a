package dev.heddle.ir.trait;

import dev.heddle.ir.Terminator;

/** A terminator that hands all its operands to the enclosing operation. */
public interface ReturnLike extends Terminator {}
