package dev.heddle.ir;

/** An operation whose regions use no value from outside, so it can be processed on its own. */
public interface IsolatedFromAbove extends OpInterface {}
