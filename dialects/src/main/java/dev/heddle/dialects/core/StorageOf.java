package dev.heddle.dialects.core;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ViewLike;
import dev.heddle.ir.type.BaseMemRefType;

/**
 * Gives the whole allocation behind a memref, or a flat memref in another storage. Only memory that
 * is known to be an array may be asked for as one.
 */
@Op(name = "storage", format = "$source attr-dict `:` type($source) `to` type($flat)")
public abstract class StorageOf extends Operation implements Pure, ViewLike {
  @Operand(BaseMemRefType.class)
  @Override
  public abstract Value source();

  @Result(Storage.Flat.class)
  public abstract Value flat();
}
