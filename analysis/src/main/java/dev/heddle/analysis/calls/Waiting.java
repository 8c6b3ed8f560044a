package dev.heddle.analysis.calls;

import dev.heddle.dialects.async.AsyncRuntime;
import dev.heddle.dialects.async.Await;
import dev.heddle.dialects.async.AwaitAll;
import dev.heddle.dialects.async.Execute;
import dev.heddle.dialects.func.Call;
import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.trait.FunctionLike;
import java.util.Set;
import java.util.function.Predicate;

/** Which ops may have to wait for a token, themselves or in a plain function that they call. */
public final class Waiting {
  private final CallGraph calls;
  private final Set<FunctionLike> waiting;

  public Waiting(CallGraph calls) {
    this.calls = calls;
    this.waiting =
        calls.reaching(
            function -> holds(function.op(), Waiting::isAwait),
            call -> call instanceof Call && call.op().enclosing(Execute.class) == null);
  }

  public static boolean isAwait(Operation op) {
    return op instanceof Await || op instanceof AwaitAll || op instanceof AsyncRuntime.Await;
  }

  public boolean mayWait(FunctionLike function) {
    return waiting.contains(function);
  }

  /** Whether the op itself may wait, whatever its regions hold. */
  public boolean mayWaitAt(Operation op) {
    return isAwait(op) || (op instanceof Call call && mayWait(calls.callee(call)));
  }

  public boolean mayWaitInside(Operation op) {
    return holds(op, this::mayWaitAt);
  }

  /** Looks at the nested ops, except for those of tasks, which wait on their own. */
  private static boolean holds(Operation outer, Predicate<Operation> test) {
    for (Region region : outer.regions()) {
      for (Block block : region.blocks()) {
        for (Operation op : block) {
          if (test.test(op) || (!(op instanceof Execute) && holds(op, test))) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
