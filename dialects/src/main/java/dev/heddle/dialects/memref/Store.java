package dev.heddle.dialects.memref;

import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;
import java.util.Optional;

/** Writes one element. */
@Op(name = "store", format = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")
public abstract class Store extends Operation
    implements IndexedAccess, Aligned, HasEffects, FoldableInPlace {
  @Operand(type = "element(memref)")
  public abstract Value value();

  @Operand(MemRefType.class)
  @Override
  public abstract Value memref();

  @Operand(IndexType.class)
  @Override
  public abstract List<Value> indices();

  @Attr(orElse = "false", stored = false)
  public abstract boolean nontemporal();

  @Attr
  @Override
  public abstract Optional<Long> alignment();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.write(memref()));
  }

  @Override
  public boolean foldInPlace() {
    return MemrefCast.bypass(this, 1);
  }
}
