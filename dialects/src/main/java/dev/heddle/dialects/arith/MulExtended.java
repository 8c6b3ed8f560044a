package dev.heddle.dialects.arith;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Commutative;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** The multiplications that give both halves of the product. */
@Family(format = "$lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class MulExtended extends Operation
    implements Pure, Elementwise, Commutative, NamesValues {
  @Operand(Constraints.IntOrIndexLike.class)
  public abstract Value lhs();

  @Operand(type = "lhs")
  public abstract Value rhs();

  @Result(type = "lhs")
  public abstract Value low();

  @Result(type = "lhs")
  public abstract Value high();

  @Override
  public String resultName(int index) {
    return index == 0 ? "low" : "high";
  }

  /** Multiplies two signed integers, and gives both halves of the product. */
  @Op(name = "mulsi_extended")
  public abstract static class MulSIExtended extends MulExtended {}

  /** Multiplies two unsigned integers, and gives both halves of the product. */
  @Op(name = "mului_extended")
  public abstract static class MulUIExtended extends MulExtended {}
}
