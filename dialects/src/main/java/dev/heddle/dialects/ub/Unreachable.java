package dev.heddle.dialects.ub;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.decl.Op;

/** Ends a block that no correct program reaches. */
@Op(name = "unreachable", format = "attr-dict")
public abstract class Unreachable extends Operation implements Terminator {}
