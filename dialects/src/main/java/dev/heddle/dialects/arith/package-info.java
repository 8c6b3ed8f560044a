/** Integer and floating-point arithmetic on scalars, vectors and tensors. */
@NullMarked
package dev.heddle.dialects.arith;

import org.jspecify.annotations.NullMarked;
