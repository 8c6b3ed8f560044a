package dev.heddle.dialects.ub;

import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Attribute;

/** Gives a value on which no correct program depends. */
@Op(name = "poison", format = "attr-dict (`<` $value^ `>`)? `:` type($result)")
public abstract class Poison extends Operation implements Pure, ConstantLike {
  @Attr(orElse = "POISON")
  public abstract PoisonAttr value();

  @Result
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return value();
  }
}
