package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;

/** Returns a scalable vector with a run of elements replaced. */
@Op(
    name = "scalable.insert",
    format = "$value `,` $dest `[` $pos `]` attr-dict `:` type($value) `into` type($dest)")
public abstract class ScalableInsert extends Operation implements Pure {
  @Operand(VectorConstraints.Row.class)
  public abstract Value value();

  @Operand(VectorConstraints.ScalableRow.class)
  public abstract Value dest();

  @Attr
  public abstract long pos();

  @Result(type = "dest")
  public abstract Value result();

  @Override
  protected void verify() {
    Elements.requireSame(this, value(), dest());
    require(
        pos() % value().type(VectorType.class).dim(0) == 0,
        "needs a position that is a multiple of the value's length");
  }
}
