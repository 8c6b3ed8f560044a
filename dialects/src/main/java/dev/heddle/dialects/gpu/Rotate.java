package dev.heddle.dialects.gpu;

import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;

/** Gives each lane the value of the lane some places after it, in a ring of the first lanes. */
@Op(name = "rotate", format = "$value `,` $offset `,` $width attr-dict `:` type($value)")
public abstract class Rotate extends LaneExchange implements NamesValues {
  @Operand(LaneData.class)
  public abstract Value value();

  @Attr(bits = 32)
  public abstract long offset();

  @Attr(bits = 32)
  public abstract long width();

  @Result(type = "value")
  public abstract Value rotated();

  @Result(Constraints.Bool.class)
  public abstract Value valid();

  @Override
  public String resultName(int index) {
    return index == 0 ? "rotateResult" : "valid";
  }

  @Override
  protected void verify() {
    requirePowerOfTwo(width(), "width");
    require(offset() >= 0 && offset() < width(), "needs an offset from 0 to below its width");
  }
}
