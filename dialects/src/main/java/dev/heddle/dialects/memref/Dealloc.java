package dev.heddle.dialects.memref;

import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.BaseMemRefType;
import java.util.List;

/** Frees a buffer that {@code memref.alloc} made. */
@Op(name = "dealloc", format = "$memref attr-dict `:` type($memref)")
public abstract class Dealloc extends Operation implements HasEffects, FoldableInPlace {
  @Operand(BaseMemRefType.class)
  public abstract Value memref();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.free(memref()));
  }

  @Override
  public boolean foldInPlace() {
    return MemrefCast.bypassAll(this);
  }
}
