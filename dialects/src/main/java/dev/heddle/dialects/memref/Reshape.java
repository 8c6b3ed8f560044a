package dev.heddle.dialects.memref;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.trait.ViewLike;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/** Views a contiguous memref with the sizes that another memref holds. */
@Op(
    name = "reshape",
    format =
        "$source `(` $shape `)` attr-dict `:` `(` type($source) `,` type($shape) `)` `->`"
            + " type($result)")
public abstract class Reshape extends Operation implements ViewLike, HasEffects, NamesValues {
  @Operand(BaseMemRefType.class)
  @Override
  public abstract Value source();

  @Operand(MemRefType.class)
  public abstract Value shape();

  @Result(BaseMemRefType.class)
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "reshape";
  }

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(shape()));
  }

  @Override
  protected void verify() {
    MemRefType sizes = shape().type(MemRefType.class);
    require(
        sizes.rank() == 1 && sizes.elementType().isSignlessIntegerOrIndex(),
        "needs its shape in a one-dimensional memref of integers");
    require(
        source().type().elementOrSelf() == result().type().elementOrSelf(),
        "cannot change the element type");
    require(
        !(source().type() instanceof MemRefType from) || from.hasIdentityLayout(),
        "needs a source without a layout");
    if (result().type() instanceof MemRefType to) {
      require(to.hasIdentityLayout(), "needs a result without a layout");
      require(sizes.dim(0) == to.rank(), "needs a shape whose length is the rank of its result");
    }
  }
}
