package dev.heddle.passes.async;

import dev.heddle.analysis.calls.Waiting;
import dev.heddle.dialects.async.AsyncFunc;
import dev.heddle.dialects.async.Execute;
import dev.heddle.dialects.memref.Alloca;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.AllocationScope;
import dev.heddle.ir.trait.ReturnLike;

/**
 * Takes buffers of dynamic size off the stack wherever a coroutine may suspend while they live,
 * because LLVM gives a frame a fixed size. One that is made on only some paths through its scope,
 * or whose task fails, is not freed.
 */
final class DynamicAllocas {
  private DynamicAllocas() {}

  /** Returns whether anything changed. */
  static boolean moveToHeap(Operation module) {
    boolean changed = false;
    for (Alloca alloca : module.collect(Alloca.class)) {
      if (!alloca.dynamicSizes().isEmpty()
          && (alloca.enclosing(Execute.class) != null || alloca.enclosing(AsyncFunc.class) != null)
          && alloca.enclosing(AllocationScope.class) instanceof AllocationScope scope
          && !OwnOps.matching(scope.op(), Waiting::isAwait).isEmpty()) {
        move(alloca, scope.op());
        changed = true;
      }
    }
    return changed;
  }

  private static void move(Alloca alloca, Operation scope) {
    Value buffer =
        Memref.alloc(
            Builder.before(alloca),
            alloca.result(0).type(),
            alloca.dynamicSizes(),
            alloca.symbolOperands(),
            alloca.alignment().orElse(null));
    if (alloca.parent() == scope && alloca.block().isEntry()) {
      for (Block block : alloca.block().region().blocks()) {
        if (block.terminator() instanceof ReturnLike exit) {
          Memref.dealloc(Builder.before(exit.op()), buffer);
        }
      }
    }
    alloca.replaceWith(buffer);
  }
}
