package dev.heddle.passes.async;

import dev.heddle.analysis.calls.CallGraph;
import dev.heddle.dialects.async.AsyncFunc;
import dev.heddle.dialects.async.Execute;
import dev.heddle.dialects.func.Call;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.SymbolTable;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.type.FunctionType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Gives some plain functions a second form for use inside tasks and async functions, and redirects
 * the calls from there. Every other caller keeps the original.
 */
abstract class TaskVariants {
  private final CallGraph calls;
  private final SymbolTable symbols;
  private final Map<FuncOp, FunctionLike> variants = new LinkedHashMap<>();
  private final Deque<Call> pending = new ArrayDeque<>();

  TaskVariants(Operation module, CallGraph calls) {
    this.calls = calls;
    this.symbols = new SymbolTable(module);
  }

  /** Builds the variant of a function, without a body. */
  abstract FunctionLike declare(Builder builder, String name, FunctionType original);

  /** Builds a call of a variant, and returns what stands for the results of {@code call}. */
  abstract List<Value> callVariant(Call call, FunctionLike variant);

  /** Adapts the body of a variant, which is a copy of the original's with its calls redirected. */
  abstract void adapt(FunctionLike variant);

  /** Redirects the calls of the given functions, and returns whether there were any. */
  final boolean redirect(Predicate<FunctionLike> needsVariant, String role) {
    for (FunctionLike function : calls.functions()) {
      for (Call call : function.op().collect(Call.class)) {
        if (function instanceof AsyncFunc || call.enclosing(Execute.class) != null) {
          pending.add(call);
        }
      }
    }
    while (!pending.isEmpty()) {
      Call call = pending.pop();
      if (symbols.lookup(call.callee().root()) instanceof FuncOp callee
          && needsVariant.test(callee)) {
        call.replaceWith(
            callVariant(call, variants.computeIfAbsent(callee, _ -> copy(callee, role))));
      }
    }
    variants.values().forEach(this::adapt);
    return !variants.isEmpty();
  }

  private FunctionLike copy(FuncOp original, String role) {
    String name = symbols.freshName(original.symbolName() + "." + role);
    FunctionLike variant = declare(Builder.after(original), name, original.functionType());
    symbols.add(variant);
    new Mapping().copy(original.body(), variant.body());
    pending.addAll(variant.op().collect(Call.class));
    return variant;
  }
}
