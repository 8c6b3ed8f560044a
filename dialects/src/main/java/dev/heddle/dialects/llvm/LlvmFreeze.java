package dev.heddle.dialects.llvm;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;

/** Turns an undefined or poison value into some fixed value. */
@Op(name = "freeze", format = "$input attr-dict `:` type($result)")
public abstract class LlvmFreeze extends Operation implements Pure {
  @Operand(LlvmConstraints.Any.class)
  public abstract Value input();

  @Result(type = "input")
  public abstract Value result();
}
