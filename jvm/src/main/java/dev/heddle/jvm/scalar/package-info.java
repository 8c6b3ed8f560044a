/** The bytecode of arithmetic on integers and floats. */
@NullMarked
package dev.heddle.jvm.scalar;

import org.jspecify.annotations.NullMarked;
