package dev.heddle.passes.loops.version;

import dev.heddle.analysis.index.LinearForm;

/** The exact bounds and step of a loop, which the guard keeps within an {@code int}. */
record Counter(LinearForm first, LinearForm limit, LinearForm step) {}
