package dev.heddle.dialects.affine;

import dev.heddle.dialects.memref.GetGlobal;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/** Reads one element, at affine subscripts. */
@Op(
    name = "load",
    format = "$memref `` custom<Subscripts>($map, $mapOperands) attr-dict `:` type($memref)")
public abstract class AffineLoad extends Operation implements AffineAccess, HasEffects, Foldable {
  @Operand(MemRefType.class)
  @Override
  public abstract Value memref();

  @Attr
  @Override
  public abstract AffineMap map();

  @Operand(IndexType.class)
  @Override
  public abstract List<Value> mapOperands();

  @Result(type = "element(memref)")
  public abstract Value result();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(memref()));
  }

  @Override
  public boolean fold(Folder folder) {
    if (!(memref().definer() instanceof GetGlobal global
        && global.constantElements() instanceof DenseElementsAttr elements)) {
      return false;
    }
    if (elements.isSplat()) {
      return folder.to(elements.get(0));
    }
    long position = 0;
    for (int i = 0; i < map().resultCount(); i++) {
      long size = elements.type().dim(i);
      if (!(map().result(i) instanceof AffineExpr.Constant subscript)
          || subscript.value() < 0
          || subscript.value() >= size) {
        return false;
      }
      position = position * size + subscript.value();
    }
    return folder.to(elements.get(position));
  }
}
