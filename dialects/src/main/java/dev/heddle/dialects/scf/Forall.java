package dev.heddle.dialects.scf;

import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.ImplicitTerminator;
import dev.heddle.ir.trait.LoopLike;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.RankedTensorType;
import java.util.List;
import java.util.Optional;

/** Runs its body once for every point of a grid, each as if in a thread of its own. */
@Op(name = "forall")
public abstract class Forall extends Operation
    implements ImplicitTerminator, RecursiveEffects, LoopLike {
  @Operand(IndexType.class)
  public abstract List<Value> dynamicLowerBound();

  @Operand(IndexType.class)
  public abstract List<Value> dynamicUpperBound();

  @Operand(IndexType.class)
  public abstract List<Value> dynamicStep();

  @Attr
  public abstract long[] staticLowerBound();

  @Attr
  public abstract long[] staticUpperBound();

  @Attr
  public abstract long[] staticStep();

  @Operand(RankedTensorType.class)
  public abstract List<Value> sharedOuts();

  /** Says which processor runs each dimension. */
  @Attr
  public abstract Optional<ArrayAttr> mapping();

  @Result(type = "sharedOuts")
  public abstract List<Value> outputs();

  public abstract Region body();

  @Override
  public Operation buildTerminator(Builder builder) {
    InParallel terminator = Scf.forallInParallel(builder);
    terminator.body().append(new Block());
    return terminator;
  }
}
