package dev.heddle.dialects.affine;

import dev.heddle.ir.ConstrainsSources;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import java.util.List;
import java.util.Map;

/** Computes an index as an affine function of its operands. */
@Op(name = "apply", format = "custom<MapOperands>($map, $mapOperands) attr-dict")
public abstract class AffineApply extends Operation
    implements AppliesMap, Pure, Foldable, ConstrainsSources {
  @Attr
  @Override
  public abstract AffineMap map();

  @Operand(IndexType.class)
  @Override
  public abstract List<Value> mapOperands();

  @Result(IndexType.class)
  public abstract Value result();

  @Override
  protected void verify() {
    require(map().resultCount() == 1, "needs a map with one result");
    applied().verifyOperandCount(this);
  }

  @Override
  public void verifySources(Map<Object, Object> memo) {
    for (Value symbol : applied().symbols()) {
      require(
          !OperandRoles.around(this, memo).isDimOnly(symbol),
          "uses as a symbol a value that varies with an affine loop");
    }
  }

  @Override
  public boolean fold(Folder folder) {
    AffineExpr expr = map().result(0);
    if (expr instanceof AffineExpr.Dim || expr instanceof AffineExpr.Symbol) {
      return folder.to(applied().operand(expr));
    }
    return applied().evaluate(expr, folder) instanceof Long value
        && folder.to(IntegerAttr.index(value));
  }
}
