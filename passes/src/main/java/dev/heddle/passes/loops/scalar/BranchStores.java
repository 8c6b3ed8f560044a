package dev.heddle.passes.loops.scalar;

import dev.heddle.dialects.memref.Store;
import dev.heddle.dialects.scf.If;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Makes one store after a conditional of those to one place that end its two branches. */
final class BranchStores {
  private BranchStores() {}

  static boolean merge(If branch) {
    if (branch.elseRegion().isEmpty()
        || !(branch.thenRegion().entry().terminator().previous() instanceof Store first)
        || !(branch.elseRegion().entry().terminator().previous() instanceof Store second)
        || first.memref() != second.memref()
        || !first.indices().equals(second.indices())) {
      return false;
    }
    List<Type> types = new ArrayList<>(branch.resultTypes());
    types.add(first.value().type());
    If longer = Scf.ifOp(Builder.before(branch), types, branch.condition());
    for (Store store : List.of(first, second)) {
      Operation yield = store.block().terminator();
      List<Value> yielded = new ArrayList<>(yield.operands());
      yielded.add(store.value());
      yield.setOperands(yielded);
    }
    longer.thenRegion().takeBlocks(branch.thenRegion());
    longer.elseRegion().takeBlocks(branch.elseRegion());
    second.erase();
    Builder.after(longer).insert(first).setOperand(0, longer.results().getLast());
    branch.replaceWith(longer.results().subList(0, branch.resultCount()));
    return true;
  }
}
