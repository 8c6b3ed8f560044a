package dev.heddle.analysis.calls;

import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.SymbolRefAttr;
import dev.heddle.ir.trait.CallLike;
import dev.heddle.ir.trait.FunctionLike;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** The direct calls between the functions of one module, as they were when it was made. */
public final class CallGraph {
  private final Map<String, FunctionLike> functions = new LinkedHashMap<>();
  private final Map<FunctionLike, List<CallLike>> callers = new IdentityHashMap<>();

  public CallGraph(Operation module) {
    for (Operation op : module.region(0).entry()) {
      if (op instanceof FunctionLike function) {
        functions.put(function.symbolName(), function);
        callers.put(function, new ArrayList<>());
      }
    }
    for (FunctionLike function : functions.values()) {
      for (CallLike call : function.op().collect(CallLike.class)) {
        if (call.callee() != null) {
          callsOf(callee(call)).add(call);
        }
      }
    }
  }

  public Collection<FunctionLike> functions() {
    return functions.values();
  }

  public FunctionLike callee(CallLike call) {
    FunctionLike callee =
        call.callee() instanceof SymbolRefAttr name ? functions.get(name.root()) : null;
    if (callee == null) {
      throw call.op().error("must name a function of this module");
    }
    return callee;
  }

  public List<CallLike> callsOf(FunctionLike function) {
    return Objects.requireNonNull(callers.get(function));
  }

  public static FunctionLike caller(CallLike call) {
    return Objects.requireNonNull(call.op().enclosing(FunctionLike.class));
  }

  /** Returns the seeds, and the functions that reach one through calls that pass the test. */
  public Set<FunctionLike> reaching(Predicate<FunctionLike> isSeed, Predicate<CallLike> follows) {
    Deque<FunctionLike> pending = new ArrayDeque<>();
    for (FunctionLike function : functions()) {
      if (isSeed.test(function)) {
        pending.add(function);
      }
    }
    Set<FunctionLike> found = new HashSet<>(pending);
    while (!pending.isEmpty()) {
      for (CallLike call : callsOf(pending.pop())) {
        if (follows.test(call) && found.add(caller(call))) {
          pending.push(caller(call));
        }
      }
    }
    return found;
  }

  /** Returns the functions that are recursive, or call one that is. */
  public Set<FunctionLike> unbounded() {
    Map<FunctionLike, Integer> openCalls = new HashMap<>();
    for (FunctionLike function : functions()) {
      for (CallLike call : callsOf(function)) {
        openCalls.merge(caller(call), 1, Integer::sum);
      }
    }
    Deque<FunctionLike> bounded = new ArrayDeque<>(functions());
    bounded.removeIf(openCalls::containsKey);
    while (!bounded.isEmpty()) {
      for (CallLike call : callsOf(bounded.pop())) {
        if (openCalls.merge(caller(call), -1, Integer::sum) == 0) {
          openCalls.remove(caller(call));
          bounded.push(caller(call));
        }
      }
    }
    return openCalls.keySet();
  }
}
