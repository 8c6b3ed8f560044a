package dev.heddle.dialects.gpu;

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

/** Frees a buffer that {@code gpu.alloc} made. */
@Op(
    name = "dealloc",
    format =
        "custom<AsyncDependencies>(type($asyncToken), $asyncDependencies)"
            + " $memref attr-dict `:` type($memref)")
public abstract class GpuDealloc extends Operation implements StreamOp, HasEffects {
  @Override
  @Operand(GpuTokenType.class)
  public abstract List<Value> asyncDependencies();

  @Operand(MemRefType.class)
  public abstract Value memref();

  @Override
  @Result(GpuTokenType.class)
  public abstract Optional<Value> asyncToken();

  @Override
  public abstract void setAsyncDependencies(List<Value> tokens);

  @Override
  public List<Effect> effects() {
    return List.of(Effect.free(memref()));
  }
}
