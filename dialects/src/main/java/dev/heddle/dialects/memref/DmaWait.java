package dev.heddle.dialects.memref;

import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/** Waits for the end of the transfer that was started with the same tag element. */
@Op(
    name = "dma_wait",
    format = "$tag `[` $tagIndices `]` `,` $elementCount attr-dict `:` type($tag)")
public abstract class DmaWait extends Operation implements FoldableInPlace {
  @Operand(MemRefType.class)
  public abstract Value tag();

  @Operand(IndexType.class)
  public abstract List<Value> tagIndices();

  @Operand(IndexType.class)
  public abstract Value elementCount();

  @Override
  protected void verify() {
    IndexedAccess.verifySubscripts(this, tag(), tagIndices().size());
  }

  @Override
  public boolean foldInPlace() {
    return MemrefCast.bypassAll(this);
  }
}
