package dev.heddle.ir;

/** An operation in whose single-block regions the order of operations has no meaning. */
public interface GraphRegions extends OpInterface {}
