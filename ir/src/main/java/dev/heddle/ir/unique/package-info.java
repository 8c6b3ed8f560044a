/** Global uniquing, which lets types, attributes and affine maps be compared with {@code ==}. */
@NullMarked
package dev.heddle.ir.unique;

import org.jspecify.annotations.NullMarked;
