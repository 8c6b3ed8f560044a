package dev.heddle.dialects.gpu;

import dev.heddle.dialects.memref.MemrefCast;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.MemRefType;
import java.util.List;
import java.util.Optional;

/** Fills a buffer with one value. */
@Op(
    name = "memset",
    format =
        "custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)"
            + " $target `,` $value `:` type($target) `,` type($value) attr-dict")
public abstract class Memset extends Operation implements StreamOp, HasEffects, FoldableInPlace {
  @Override
  @Operand(GpuTokenType.class)
  public abstract List<Value> asyncDependencies();

  @Operand(MemRefType.class)
  public abstract Value target();

  @Operand
  public abstract Value value();

  @Override
  @Result(GpuTokenType.class)
  public abstract Optional<Value> asyncToken();

  @Override
  public abstract void setAsyncDependencies(List<Value> tokens);

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(target()));
  }

  @Override
  protected void verify() {
    if (value().type().elementOrSelf() != target().type().elementOrSelf()) {
      throw error("cannot fill " + target().type() + " with " + value().type());
    }
  }

  @Override
  public boolean foldInPlace() {
    return MemrefCast.bypass(this, asyncDependencies().size());
  }
}
