package dev.heddle.ir.trait;

import dev.heddle.ir.OpInterface;

/** An operation inside which the values defined at its top level count as affine symbols. */
public interface AffineScope extends OpInterface {}
