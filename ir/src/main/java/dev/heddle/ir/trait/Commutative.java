package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/** An operation whose two operands may be swapped. */
public interface Commutative extends OpInterface {}
