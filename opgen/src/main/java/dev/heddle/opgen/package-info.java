/**
 * The annotation processor that expands op declarations. It knows the annotations and the IR
 * classes by name alone, because the {@code ir} module is itself compiled with it.
 */
@NullMarked
package dev.heddle.opgen;

import org.jspecify.annotations.NullMarked;
