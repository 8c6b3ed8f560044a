package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.VectorType;
import java.util.List;

/** Returns a vector with one element or subvector replaced. */
@Op(
    name = "insert",
    format =
        "$value `,` $dest custom<DynamicIndexList>($dynamicPosition, $staticPosition) attr-dict"
            + " `:` type($value) `into` type($dest)")
public abstract class Insert extends Operation implements Positioned, Pure {
  @Operand
  public abstract Value value();

  @Operand(VectorType.class)
  public abstract Value dest();

  @Override
  @Operand(IndexType.class)
  public abstract List<Value> dynamicPosition();

  @Override
  @Attr("static_position")
  public abstract long[] staticPosition();

  @Result(type = "dest")
  public abstract Value result();

  @Override
  public Value whole() {
    return dest();
  }

  @Override
  protected void verify() {
    verifyPosition(value());
    if (Axis.rankOf(value().type()) != Axis.rankOf(partType())) {
      Elements.requireType(this, "value", value(), partType());
    }
  }
}
