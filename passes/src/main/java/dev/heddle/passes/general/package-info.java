/** Clean-ups that know no dialect: they understand operations through their traits alone. */
@NullMarked
package dev.heddle.passes.general;

import org.jspecify.annotations.NullMarked;
