package dev.heddle.dialects.memref;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.BaseMemRefType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.MemRefType;
import org.jspecify.annotations.Nullable;

/** Returns the size of one dimension. */
@Op(name = "dim", format = "attr-dict $source `,` $index `:` type($source)")
public abstract class Dim extends Operation implements Pure, NamesValues {
  @Operand(BaseMemRefType.class)
  public abstract Value source();

  @Operand(IndexType.class)
  public abstract Value index();

  @Result(IndexType.class)
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "dim";
  }

  @Override
  public boolean isSpeculatable() {
    return exists(index().constant());
  }

  /** Whether {@code position} is known to be one of the source's dimensions. */
  private boolean exists(@Nullable Attribute position) {
    return position instanceof IntegerAttr known
        && source().type() instanceof MemRefType type
        && known.value() >= 0
        && known.value() < type.rank();
  }

  @Override
  protected void verify() {
    require(
        !(source().type() instanceof MemRefType type) || type.rank() > 0,
        "needs a memref that has dimensions");
  }
}
