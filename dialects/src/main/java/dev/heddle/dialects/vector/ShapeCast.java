package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;

/** Gives the elements of a vector, in row-major order, another shape. */
@Op(name = "shape_cast", format = "$source attr-dict `:` type($source) `to` type($result)")
public abstract class ShapeCast extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value source();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected void verify() {
    Elements.requireSame(this, source(), result());
    VectorType from = source().type(VectorType.class);
    VectorType to = result().type(VectorType.class);
    require(from.elementCount() == to.elementCount(), "must keep the number of elements");
    require(
        scalableCount(from) == scalableCount(to), "must keep the number of scalable dimensions");
  }

  private static int scalableCount(VectorType type) {
    int count = 0;
    for (boolean scalable : type.scalableDims()) {
      count += scalable ? 1 : 0;
    }
    return count;
  }
}
