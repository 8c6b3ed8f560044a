package dev.heddle.dialects.memref;

import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.trait.AllocationScope;
import dev.heddle.ir.trait.StackAllocation;
import java.util.List;

/** Allocates a buffer that lives until control leaves the enclosing function or scope. */
@Op(name = "alloca")
public abstract class Alloca extends Allocation implements StackAllocation {
  @Override
  public String resultName(int index) {
    return "alloca";
  }

  @Override
  protected void verify() {
    require(
        enclosing(AllocationScope.class) != null,
        "must be inside a function or another scope that frees it");
    super.verify();
  }

  @Override
  public void releaseAfter(Operation op) {
    AllocaScope scope = Memref.allocaScope(Builder.before(op), op.resultTypes());
    for (int i = 0; i < op.resultCount(); i++) {
      op.result(i).replaceUsesWith(scope.result(i));
    }
    Builder inside = Builder.atEnd(scope.body().addBlock(List.of(), op.location()), op.location());
    Memref.allocaScopeReturn(inside, inside.insert(op).results());
  }
}
