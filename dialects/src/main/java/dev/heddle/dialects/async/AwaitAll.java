package dev.heddle.dialects.async;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;

/** Waits until every member of a group is ready. */
@Op(name = "await_all", format = "$group attr-dict")
public abstract class AwaitAll extends Operation {
  @Operand(GroupType.class)
  public abstract Value group();
}
