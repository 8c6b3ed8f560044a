package dev.heddle.dialects.async;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import java.util.List;

/** Makes an empty group that is to get a given number of members. */
@Op(name = "create_group", format = "$size `:` type($group) attr-dict")
public abstract class CreateGroup extends Operation implements HasEffects {
  @Operand(IndexType.class)
  public abstract Value size();

  @Result(GroupType.class)
  public abstract Value group();

  /** A group has identity: two of the same size must not be merged, nor one hoisted from a loop. */
  @Override
  public List<Effect> effects() {
    return List.of(Effect.allocate(group()));
  }
}
