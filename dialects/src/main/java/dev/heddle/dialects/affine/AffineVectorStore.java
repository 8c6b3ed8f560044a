package dev.heddle.dialects.affine;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.VectorType;
import java.util.List;

/** Writes a vector to neighbouring elements, starting at affine subscripts. */
@Op(
    name = "vector_store",
    format =
        "$value `,` $memref `` custom<Subscripts>($map, $mapOperands) attr-dict `:` type($memref)"
            + " `,` type($value)")
public abstract class AffineVectorStore extends Operation implements AffineAccess, HasEffects {
  @Operand(VectorType.class)
  public abstract Value value();

  @Operand(MemRefType.class)
  @Override
  public abstract Value memref();

  @Attr
  @Override
  public abstract AffineMap map();

  @Operand(IndexType.class)
  @Override
  public abstract List<Value> mapOperands();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(memref()));
  }

  @Override
  protected void verify() {
    AffineVectorLoad.verifyVector(this, value());
  }
}
