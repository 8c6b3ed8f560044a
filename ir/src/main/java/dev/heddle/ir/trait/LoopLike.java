package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/** An operation that runs its regions any number of times. */
public interface LoopLike extends OpInterface {}
