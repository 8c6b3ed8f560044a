/** The control flow between the blocks of one region: cycles and liveness. */
@NullMarked
package dev.heddle.analysis.flow;

import org.jspecify.annotations.NullMarked;
