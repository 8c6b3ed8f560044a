package dev.heddle.dialects.func;

import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code func} dialect, with a static builder for each of its ops. */
@DefinesDialect("func")
public final class Func extends FuncOps {
  Func() {}

  /** Builds a call of a function in the same scope. */
  public static Call call(Builder builder, FunctionLike callee, List<Value> arguments) {
    return call(
        builder, callee.functionType().results(), SymbolRefAttr.of(callee.symbolName()), arguments);
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return constant instanceof SymbolRefAttr name && type instanceof FunctionType
        ? constant(builder, type, name)
        : null;
  }
}
