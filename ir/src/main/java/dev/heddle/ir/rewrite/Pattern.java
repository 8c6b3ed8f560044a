package dev.heddle.ir.rewrite;

/** A local rewrite of one kind of operation. */
@FunctionalInterface
public interface Pattern<T> {
  /** Rewrites through {@code rewriter} and returns true, or changes nothing and returns false. */
  boolean apply(T op, Rewriter rewriter);
}
