/** Lowerings of scalar and lane-wise arithmetic to the few ops that a back end must know. */
@NullMarked
package dev.heddle.passes.arith;

import org.jspecify.annotations.NullMarked;
