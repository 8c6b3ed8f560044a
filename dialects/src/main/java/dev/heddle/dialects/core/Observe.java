package dev.heddle.dialects.core;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;

/** Does nothing with a value, but keeps the op that computes it, and so any fault of that op. */
@Op(name = "observe", format = "$value attr-dict `:` type($value)")
public abstract class Observe extends Operation {
  @Operand
  public abstract Value value();
}
