package dev.heddle.ir;

/** An operation with one block, in which symbols have unique names. */
public interface SymbolScope extends OpInterface {}
