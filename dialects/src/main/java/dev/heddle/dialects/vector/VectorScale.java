package dev.heddle.dialects.vector;

import dev.heddle.dialects.arith.ScalableFactor;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;

/** Returns the constant of the machine by which scalable dimensions are multiplied. */
@Op(name = "vscale", format = "attr-dict")
public abstract class VectorScale extends Operation implements Pure, ScalableFactor, NamesValues {
  @Result(IndexType.class)
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "vscale";
  }
}
