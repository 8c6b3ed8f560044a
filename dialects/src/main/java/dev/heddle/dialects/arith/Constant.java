package dev.heddle.dialects.arith;

import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.DenseAttr;
import dev.heddle.ir.attr.ElementsAttr;
import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.VectorType;

/** Gives an integer, a float, or a vector or tensor of them that is known in advance. */
@Op(name = "constant", format = "attr-dict $value")
public abstract class Constant extends Operation implements Pure, ConstantLike, NamesValues {
  @Attr
  public abstract TypedAttr value();

  @Result(type = "value")
  public abstract Value result();

  static boolean canHold(TypedAttr value) {
    if (value instanceof ElementsAttr elements) {
      return !(elements.type() instanceof VectorType vector && vector.isScalable())
          || (elements instanceof DenseAttr dense && dense.isSplat());
    }
    return value instanceof FloatAttr
        || (value instanceof IntegerAttr && value.type().isSignlessIntegerOrIndex());
  }

  @Override
  public Attribute constantValue() {
    return value();
  }

  @Override
  public String resultName(int index) {
    if (!(value() instanceof IntegerAttr integer)) {
      return "cst";
    }
    if (integer.type() == IntegerType.I1) {
      return integer.isZero() ? "false" : "true";
    }
    String name = "c" + (integer.fitsLong() ? Long.toString(integer.value()) : integer.bigValue());
    return integer.type() == IndexType.INDEX ? name : name + "_i" + integer.width();
  }

  @Override
  protected void verify() {
    require(
        canHold(value()),
        "must hold a signless integer, an index, a float or elements, which are all equal in a"
            + " scalable vector");
  }
}
