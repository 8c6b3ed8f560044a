package dev.heddle.dialects.memref;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.trait.ReturnLike;
import java.util.List;

/** Ends the body of a {@code memref.alloca_scope}, and gives it its results. */
@Op(name = "alloca_scope.return", format = "attr-dict ($values^ `:` type($values))?")
public abstract class AllocaScopeReturn extends Operation implements ReturnLike, Pure {
  @Operand
  public abstract List<Value> values();

  @Override
  protected void verify() {
    require(parent() instanceof AllocaScope, "must stand directly in a 'memref.alloca_scope'");
  }
}
