package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/** An operation whose effects include, and unless it lists more are, those of its regions. */
public interface RecursiveEffects extends OpInterface {}
