/**
 * What the loop passes share: the edits that they make to loops, and the frame that they run in.
 */
@NullMarked
package dev.heddle.passes.loops.edit;

import org.jspecify.annotations.NullMarked;
