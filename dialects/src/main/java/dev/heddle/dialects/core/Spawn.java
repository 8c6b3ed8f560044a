package dev.heddle.dialects.core;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.CallLike;
import java.util.List;

/**
 * Queues a call of an {@code async.func}. Its first arguments are the dependencies, which the
 * function begins by awaiting, so there is no point in running it earlier.
 */
@Op(
    name = "spawn",
    format =
        "$callee `(` $arguments `)` `after` $dependencies attr-dict"
            + " `:` functional-type($arguments, $outputs)")
public abstract class Spawn extends Operation implements CallLike {
  @Attr
  @Override
  public abstract SymbolRefAttr callee();

  @Attr
  public abstract long dependencies();

  @Operand
  @Override
  public abstract List<Value> arguments();

  @Result
  public abstract List<Value> outputs();

  public abstract void setDependencies(long count);

  @Override
  protected void verify() {
    require(
        dependencies() >= 0 && dependencies() <= operandCount(),
        "has more dependencies than arguments");
  }
}
