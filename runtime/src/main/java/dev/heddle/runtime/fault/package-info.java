/** What a running program throws when it goes wrong, and the source positions it points at. */
@NullMarked
package dev.heddle.runtime.fault;

import org.jspecify.annotations.NullMarked;
