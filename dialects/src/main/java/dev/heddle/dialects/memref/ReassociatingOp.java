package dev.heddle.dialects.memref;

import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.BaseMemRefType;

/** A view that splits or merges neighbouring dimensions. */
public abstract class ReassociatingOp extends ViewOp {
  @Operand(Strided.class)
  @Override
  public abstract Value source();

  @Attr("reassociation")
  public abstract ArrayAttr groups();

  @Result(Strided.class)
  @Override
  public abstract Value result();

  public final Reassociation reassociation() {
    Reassociation reassociation = Reassociation.read(groups());
    if (reassociation == null) {
      throw error("needs groups that list the dimensions in order, each once");
    }
    return reassociation;
  }

  final void verifyShapes(BaseMemRefType collapsed, BaseMemRefType expanded) {
    Reassociation groups = reassociation();
    if (groups.groupCount() != collapsed.rank()) {
      throw error("needs a group for each dimension of " + collapsed);
    }
    if (collapsed.rank() == 0) {
      require(
          expanded.hasStaticShape() && expanded.elementCount() == 1,
          "needs every size to be 1 when one side has rank 0");
      return;
    }
    if (groups.end(collapsed.rank() - 1) != expanded.rank()) {
      throw error("needs groups that cover the dimensions of " + expanded);
    }
    long[] sizes = expanded.shape();
    for (int i = 0; i < collapsed.rank(); i++) {
      if (groups.size(i, sizes) != collapsed.dim(i)) {
        throw error(
            "needs dimension "
                + i
                + " of "
                + collapsed
                + " to be the product of its group's sizes");
      }
    }
  }
}
