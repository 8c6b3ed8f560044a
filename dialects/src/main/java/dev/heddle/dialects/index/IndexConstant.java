package dev.heddle.dialects.index;

import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.IndexType;

/** Gives an index that is known in advance. */
@Op(name = "constant", format = "attr-dict $value")
public abstract class IndexConstant extends Operation implements Pure, ConstantLike, NamesValues {
  @Attr(bits = 0)
  public abstract long value();

  @Result(IndexType.class)
  public abstract Value result();

  @Override
  public Attribute constantValue() {
    return IntegerAttr.index(value());
  }

  @Override
  public String resultName(int index) {
    return "idx" + value();
  }
}
