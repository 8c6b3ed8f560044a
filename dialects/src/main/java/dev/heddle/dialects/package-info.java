/** The registry of dialects. Each dialect has a package below this one. */
@NullMarked
package dev.heddle.dialects;

import org.jspecify.annotations.NullMarked;
