package dev.heddle.passes.async;

import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.SymbolScope;
import dev.heddle.ir.SymbolTable;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.type.FunctionType;
import dev.heddle.ir.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Appends private functions to a module. Those of each name are numbered on their own. */
final class NumberedFunctions {
  private final Operation module;
  private final Map<String, SymbolTable> numberings = new HashMap<>();

  NumberedFunctions(Operation module) {
    this.module = module;
  }

  /** Returns the op that is to hold the functions made for {@code op}. */
  static Operation scopeOf(Operation op, Operation root) {
    SymbolScope scope = op.enclosing(SymbolScope.class);
    if (scope == null || !root.contains(scope.op())) {
      throw op.error("becomes a function, so the pass must run on the module around it");
    }
    return scope.op();
  }

  /** Returns the new function, which has no body yet. */
  FuncOp declare(String stem, List<Type> parameters, List<Type> results, Location location) {
    SymbolTable symbols = numberings.computeIfAbsent(stem, _ -> new SymbolTable(module));
    Builder builder = Builder.atEnd(module.region(0).entry(), location);
    FuncOp function =
        Func.func(builder, symbols.freshName(stem), FunctionType.of(parameters, results));
    symbols.add(function);
    return function.makePrivate();
  }
}
