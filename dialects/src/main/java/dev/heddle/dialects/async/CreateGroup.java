package dev.heddle.dialects.async;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Use;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import java.util.List;

/** Makes an empty group that is to get a given number of members. */
@Op(name = "create_group", format = "$size `:` type($group) attr-dict")
public abstract class CreateGroup extends Operation implements HasEffects, Canonicalizable {
  @Operand(IndexType.class)
  public abstract Value size();

  @Result(GroupType.class)
  public abstract Value group();

  /** A group has identity: two of the same size must not be merged, nor one hoisted from a loop. */
  @Override
  public List<Effect> effects() {
    return List.of(Effect.allocate(group()));
  }

  /** Removes a group of no members that is only awaited. To await a larger one is a deadlock. */
  @Override
  public boolean canonicalize(Rewriter rewriter) {
    if (!Arith.isConstant(size(), 0)) {
      return false;
    }
    List<Use> uses = group().uses();
    for (Use use : uses) {
      if (!(use.user() instanceof AwaitAll)) {
        return false;
      }
    }
    for (Use use : uses) {
      rewriter.erase(use.user());
    }
    return rewriter.erase(this);
  }
}
