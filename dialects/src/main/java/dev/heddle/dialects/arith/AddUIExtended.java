package dev.heddle.dialects.arith;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Commutative;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** Adds two unsigned integers, and also tells whether the sum overflowed. */
@Op(name = "addui_extended", format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")
public abstract class AddUIExtended extends Operation
    implements Pure, Elementwise, Commutative, NamesValues {
  @Operand(Constraints.IntOrIndexLike.class)
  public abstract Value lhs();

  @Operand(type = "lhs")
  public abstract Value rhs();

  @Result(type = "lhs")
  public abstract Value sum();

  @Result(type = "mask(lhs)")
  public abstract Value overflow();

  @Override
  public String resultName(int index) {
    return index == 0 ? "sum" : "overflow";
  }
}
