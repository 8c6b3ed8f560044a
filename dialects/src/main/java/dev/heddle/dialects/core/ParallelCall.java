package dev.heddle.dialects.core;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.trait.CallLike;
import dev.heddle.ir.type.IndexType;
import java.util.List;

/**
 * Calls a function whose first two parameters are a range that starts at 0, once for each piece of
 * that range, on any workers. The function must not wait.
 */
@Op(name = "parallel", format = "$callee `(` $arguments `)` attr-dict `:` type($arguments)")
public abstract class ParallelCall extends Operation implements CallLike {
  @Attr
  @Override
  public abstract SymbolRefAttr callee();

  @Operand
  @Override
  public abstract List<Value> arguments();

  @Override
  protected void verify() {
    require(
        operandCount() >= 2
            && operand(0).type() == IndexType.INDEX
            && operand(1).type() == IndexType.INDEX,
        "needs a range of two indices first");
  }

  /** The end of the range. */
  public Value count() {
    return operand(1);
  }

  public List<Value> captures() {
    return arguments().subList(2, operandCount());
  }

  /** Each piece gets a range of its own. */
  @Override
  public boolean forwardsArguments() {
    return false;
  }
}
