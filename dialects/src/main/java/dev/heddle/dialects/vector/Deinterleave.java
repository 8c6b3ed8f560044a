package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Pure;

/** Separates the even elements along a vector's last dimension from the odd ones. */
@Op(name = "deinterleave", format = "$source attr-dict `:` type($source) `->` type($even)")
public abstract class Deinterleave extends Operation implements Pure, NamesValues {
  @Operand(VectorConstraints.Ranked.class)
  public abstract Value source();

  @Result(VectorConstraints.Ranked.class)
  public abstract Value even();

  @Result(type = "even")
  public abstract Value odd();

  @Override
  protected void verify() {
    require(
        Interleave.doubled(even().type()) == source().type(),
        "needs results that each have half of the last dimension of its source");
  }

  @Override
  public String resultName(int index) {
    return index == 0 ? "res1" : "res2";
  }
}
