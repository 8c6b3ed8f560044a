package dev.heddle.dialects.linalg;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.IndexType;

/** Returns the counter of one loop of the enclosing structured op. */
@Op(name = "index", format = "$dim attr-dict `:` type($result)")
public abstract class LinalgIndex extends Operation implements Pure, Foldable {
  @Attr
  public abstract long dim();

  @Result(IndexType.class)
  public abstract Value result();

  /** The result depends on where the op stands, so it must not be hoisted. */
  @Override
  public boolean isSpeculatable() {
    return false;
  }

  @Override
  protected void verify() {
    if (!(parent() instanceof StructuredOp owner)) {
      throw error("must stand directly in a linalg op");
    }
    int loops = owner.iterators().size();
    if (dim() < 0 || dim() >= loops) {
      throw error("asks for loop " + dim() + ", but there are " + loops);
    }
  }

  @Override
  public boolean fold(Folder folder) {
    return parent() instanceof StructuredOp owner
        && owner.sizeOf(owner.loopExtents().get((int) dim())) == 1
        && folder.to(IntegerAttr.index(0));
  }
}
