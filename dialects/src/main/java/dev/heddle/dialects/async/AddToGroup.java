package dev.heddle.dialects.async;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.IndexType;

/** Adds a token or value to a group, and returns how many members came before it. */
@Op(name = "add_to_group", format = "$member `,` $group `:` type($member) attr-dict")
public abstract class AddToGroup extends Operation {
  @Operand(TokenOrValue.class)
  public abstract Value member();

  @Operand(GroupType.class)
  public abstract Value group();

  @Result(IndexType.class)
  public abstract Value rank();
}
