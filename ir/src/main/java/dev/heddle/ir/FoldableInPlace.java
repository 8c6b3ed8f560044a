package dev.heddle.ir;

/** An operation that can simplify its own operands and attributes, touching nothing else. */
public interface FoldableInPlace extends OpInterface {
  /** Takes one such step, and returns whether there was one. */
  boolean foldInPlace();
}
