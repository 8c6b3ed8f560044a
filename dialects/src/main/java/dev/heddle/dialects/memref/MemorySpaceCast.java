package dev.heddle.dialects.memref;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.FoldableInPlace;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.MemRefType;

/** Views a memref through another memory space. */
@Op(name = "memory_space_cast", format = "$source attr-dict `:` type($source) `to` type($result)")
public abstract class MemorySpaceCast extends ViewOp implements Foldable, FoldableInPlace {
  @Operand(BaseMemRefType.class)
  @Override
  public abstract Value source();

  @Result(BaseMemRefType.class)
  @Override
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "memspacecast";
  }

  @Override
  protected void verify() {
    require(
        sourceType().elementType() == resultType().elementType()
            && sourceType().hasSameShape(resultType())
            && !(sourceType() instanceof MemRefType from
                && resultType() instanceof MemRefType to
                && from.layout() != to.layout()),
        "can change the memory space alone");
  }

  @Override
  public boolean fold(Folder folder) {
    return sourceType() == resultType() && folder.to(source());
  }

  @Override
  public boolean foldInPlace() {
    return source().definer() instanceof MemorySpaceCast earlier && skip(earlier);
  }
}
