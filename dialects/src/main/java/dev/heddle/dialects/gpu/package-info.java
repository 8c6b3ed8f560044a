/** Kernels, their launches and their device memory. */
@NullMarked
package dev.heddle.dialects.gpu;

import org.jspecify.annotations.NullMarked;
