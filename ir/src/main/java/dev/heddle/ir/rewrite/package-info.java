/** Local rewrites: patterns, and the driver that applies them until none matches. */
@NullMarked
package dev.heddle.ir.rewrite;

import org.jspecify.annotations.NullMarked;
