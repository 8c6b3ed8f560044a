/**
 * How vector values run on the JVM: in the machine's registers where a function is hot, and as
 * scalars or arrays everywhere else.
 */
@NullMarked
package dev.heddle.passes.simd;

import org.jspecify.annotations.NullMarked;
