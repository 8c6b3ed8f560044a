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
import java.util.List;

/** Writes one element, at affine subscripts. */
@Op(
    name = "store",
    format =
        "$value `,` $memref `` custom<Subscripts>($map, $mapOperands) attr-dict `:` type($memref)")
public abstract class AffineStore extends Operation implements AffineAccess, HasEffects {
  @Operand(type = "element(memref)")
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
}
