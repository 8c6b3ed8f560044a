package dev.heddle.ir;

/** An operation whose blocks need no terminator. */
public interface NoTerminator extends OpInterface {}
