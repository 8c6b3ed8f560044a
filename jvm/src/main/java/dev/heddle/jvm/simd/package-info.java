/**
 * The ops on vectors that fit a register, as calls of the Vector API. Only generated classes name
 * that API, so Heddle itself runs without its module.
 */
@NullMarked
package dev.heddle.jvm.simd;

import org.jspecify.annotations.NullMarked;
