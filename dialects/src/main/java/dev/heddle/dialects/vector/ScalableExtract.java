package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;

/** Selects a run of elements from a scalable vector. */
@Op(
    name = "scalable.extract",
    format = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)")
public abstract class ScalableExtract extends Operation implements Pure {
  @Operand(VectorConstraints.ScalableRow.class)
  public abstract Value source();

  @Attr
  public abstract long pos();

  @Result(VectorConstraints.Row.class)
  public abstract Value result();

  @Override
  protected void verify() {
    Elements.requireSame(this, source(), result());
    require(
        pos() % result().type(VectorType.class).dim(0) == 0,
        "needs a position that is a multiple of the result's length");
  }
}
