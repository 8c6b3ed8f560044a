package dev.heddle.dialects.async;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.CallLike;
import java.util.List;
import java.util.Optional;

/** Calls an async function, which runs until it first has to wait. */
@Op(
    name = "call",
    format = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $outputs)")
public abstract class AsyncCall extends Operation implements CallLike {
  @Attr
  @Override
  public abstract SymbolRefAttr callee();

  @Operand
  @Override
  public abstract List<Value> arguments();

  @Attr("arg_attrs")
  public abstract Optional<ArrayAttr> argumentAttributes();

  @Attr("res_attrs")
  public abstract Optional<ArrayAttr> resultAttributes();

  @Result(TokenOrValue.class)
  public abstract List<Value> outputs();
}
