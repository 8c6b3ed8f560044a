package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/** An operation that changes what those in its region compute, so that they equal no others. */
public interface Predicating extends OpInterface {}
