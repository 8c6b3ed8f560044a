package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/**
 * An operation whose outcome may depend on which lanes of a GPU run it together, so the control
 * flow that leads to it must stay as it is. Its effects are unknown, which keeps most passes away.
 */
public interface Convergent extends OpInterface {}
