package dev.heddle.dialects.index;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;

/** Compares two indices. */
@Op(name = "cmp", format = "$predicate `(` $lhs `,` $rhs `)` attr-dict")
public abstract class IndexCmp extends Operation implements Pure {
  @Attr("pred")
  public abstract IndexPredicate predicate();

  @Operand(IndexType.class)
  public abstract Value lhs();

  @Operand(IndexType.class)
  public abstract Value rhs();

  @Result(Constraints.Bool.class)
  public abstract Value result();
}
