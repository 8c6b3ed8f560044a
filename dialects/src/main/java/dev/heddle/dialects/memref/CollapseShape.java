package dev.heddle.dialects.memref;

import dev.heddle.ir.decl.Op;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.type.MemRefType;

/** Views a memref with runs of contiguous dimensions merged into one. */
@Op(
    name = "collapse_shape",
    format = "$source $groups attr-dict `:` type($source) `into` type($result)")
public abstract class CollapseShape extends ReassociatingOp {
  @Override
  protected void verify() {
    verifyShapes(resultType(), sourceType());
    MemRefType implied = reassociation().collapse(source().type(MemRefType.class));
    if (implied == null) {
      throw error("cannot merge dimensions that are not contiguous");
    }
    verifyResultType(implied);
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return super.canonicalize(rewriter) || Reassociations.collapseBeforeCast(this, rewriter);
  }
}
