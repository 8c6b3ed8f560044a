package dev.heddle.dialects.core;

import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import java.util.List;

/**
 * Stores a value in one atomic step if the element has the expected bits, and tells whether it did.
 */
@Op(
    name = "compare_and_set",
    format = "$memref `[` $indices `]` `,` $expected `,` $desired attr-dict `:` type($memref)")
public abstract class CompareAndSet extends Operation implements IndexedAccess {
  @Operand(MemRefType.class)
  @Override
  public abstract Value memref();

  @Operand(IndexType.class)
  @Override
  public abstract List<Value> indices();

  @Operand(type = "element(memref)")
  public abstract Value expected();

  @Operand(type = "element(memref)")
  public abstract Value desired();

  @Result(Constraints.Bool.class)
  public abstract Value stored();
}
