package dev.heddle.ir.rewrite;

import dev.heddle.ir.OpInterface;

/** An operation with rewrites that bring it closer to its simplest form. */
public interface Canonicalizable extends OpInterface {
  /** Applies one of them, as a {@link Pattern} does. */
  boolean canonicalize(Rewriter rewriter);
}
