package dev.heddle.dialects.affine;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.VectorType;
import java.util.List;

/** Reads a vector of neighbouring elements, starting at affine subscripts. */
@Op(
    name = "vector_load",
    format =
        "$memref `` custom<Subscripts>($map, $mapOperands) attr-dict `:` type($memref) `,`"
            + " type($result)")
public abstract class AffineVectorLoad extends Operation implements AffineAccess, HasEffects {
  @Operand(MemRefType.class)
  @Override
  public abstract Value memref();

  @Attr
  @Override
  public abstract AffineMap map();

  @Operand(IndexType.class)
  @Override
  public abstract List<Value> mapOperands();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(memref()));
  }

  @Override
  protected void verify() {
    verifyVector(this, result());
  }

  static void verifyVector(AffineAccess access, Value vector) {
    VectorType type = vector.type(VectorType.class);
    access.op().require(type.rank() > 0, "needs a vector that has dimensions");
    access
        .op()
        .require(
            type.elementType() == access.memref().type().elementOrSelf(),
            "needs a vector of its memref's element type");
  }
}
