package dev.heddle.dialects.memref;

import dev.heddle.dialects.arith.AtomicKind;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.trait.HasEffects;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/** Atomically combines an element with a value, and returns what the element was before. */
@Op(
    name = "atomic_rmw",
    format =
        "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref)"
            + " `)` `->` type($result)")
public abstract class AtomicRmw extends Operation
    implements AtomicAccess, HasEffects, FoldableInPlace {
  @Attr
  public abstract AtomicKind kind();

  @Operand(type = "element(memref)")
  public abstract Value value();

  @Operand(MemRefType.class)
  @Override
  public abstract Value memref();

  @Operand(IndexType.class)
  @Override
  public abstract List<Value> indices();

  @Result(type = "value")
  @Override
  public abstract Value result();

  @Override
  public List<Effect> effects() {
    return List.of(Effect.read(memref()), Effect.write(memref()));
  }

  @Override
  protected void verify() {
    if (kind() != AtomicKind.ASSIGN && kind().isFloat() != value().type() instanceof FloatType) {
      throw error("cannot apply '" + kind().keyword() + "' to " + value().type());
    }
  }

  @Override
  public boolean foldInPlace() {
    return MemrefCast.bypassAll(this);
  }
}
