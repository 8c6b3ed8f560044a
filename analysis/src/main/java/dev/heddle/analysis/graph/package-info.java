/** Algorithms on directed graphs of any kind. */
@NullMarked
package dev.heddle.analysis.graph;

import org.jspecify.annotations.NullMarked;
