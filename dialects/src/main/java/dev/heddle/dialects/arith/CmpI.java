package dev.heddle.dialects.arith;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Elementwise;
import dev.heddle.ir.trait.Pure;

/** Compares two integers. */
@Op(name = "cmpi", format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")
public abstract class CmpI extends Operation implements Pure, Elementwise {
  @Attr
  public abstract CmpIPredicate predicate();

  @Operand(Constraints.IntOrIndexLike.class)
  public abstract Value lhs();

  @Operand(type = "lhs")
  public abstract Value rhs();

  @Result(type = "mask(lhs)")
  public abstract Value result();
}
