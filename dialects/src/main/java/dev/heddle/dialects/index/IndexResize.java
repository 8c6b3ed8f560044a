package dev.heddle.dialects.index;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;

/** The conversions between an index and an integer of any signedness. */
@Family(format = "$in attr-dict `:` type($in) `to` type($out)")
public abstract class IndexResize extends Operation implements Pure, Foldable {
  @Operand
  public abstract Value in();

  @Result
  public abstract Value out();

  @Override
  protected void verify() {
    boolean fromIndex = in().type() == IndexType.INDEX;
    require(
        fromIndex
            ? out().type() instanceof IntegerType
            : in().type() instanceof IntegerType && out().type() == IndexType.INDEX,
        "must convert between an index and an integer");
  }

  @Override
  public boolean fold(Folder folder) {
    if (!(folder.constant(in()) instanceof IntegerAttr wide)) {
      return false;
    }
    IntegerAttr result = resize(wide);
    return (wide.type() != IndexType.INDEX || resize(IndexWidths.narrow(wide)) == result)
        && folder.to(result);
  }

  private IntegerAttr resize(IntegerAttr value) {
    return IntegerAttr.of(
        out().type(), this instanceof IndexCastS ? value.bigValue() : value.unsignedBigValue());
  }

  /** Converts between an index and an integer, widening with the sign. */
  @Op(name = "casts")
  public abstract static class IndexCastS extends IndexResize {}

  /** Converts between an index and an integer, widening with zeros. */
  @Op(name = "castu")
  public abstract static class IndexCastU extends IndexResize {}
}
