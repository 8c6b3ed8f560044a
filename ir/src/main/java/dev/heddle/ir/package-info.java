/** The structure of the IR: operations, regions, blocks and values, and the rules they all obey. */
@NullMarked
package dev.heddle.ir;

import org.jspecify.annotations.NullMarked;
