package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;

/** Reads the bits along a vector's last dimension as elements of another type. */
@Op(name = "bitcast", format = "$source attr-dict `:` type($source) `to` type($result)")
public abstract class VectorBitcast extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value source();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected void verify() {
    VectorType from = source().type(VectorType.class);
    VectorType to = result().type(VectorType.class);
    require(from.rank() == to.rank(), "must keep the number of dimensions");
    for (int i = 0; i < from.rank() - 1; i++) {
      require(from.dim(i) == to.dim(i), "can change the size of the last dimension only");
    }
    require(
        Elements.rowBits(from) == Elements.rowBits(to),
        "must keep the number of bits in the last dimension");
  }
}
