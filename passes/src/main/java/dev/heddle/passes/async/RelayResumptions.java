package dev.heddle.passes.async;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.AtomicKind;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.async.Async;
import dev.heddle.dialects.async.AsyncRuntime;
import dev.heddle.dialects.async.Coro;
import dev.heddle.dialects.cf.Cf;
import dev.heddle.dialects.cf.Edge;
import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.Location;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.Type;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps coroutines from being resumed inside the runtime library. The library runs a waiter on the
 * stack of whoever settles the awaited object, and under that object's lock: a chain of tasks, or a
 * loop over ready tokens, overflows the stack, and a second await of the same token deadlocks.
 *
 * <p>So a small coroutine, the relay, waits in the real one's place. Both then raise a shared flag,
 * and whichever comes second carries on: the waiter by not suspending at all, the relay by handing
 * the waiter to a worker.
 */
final class RelayResumptions {
  private static final MemRefType FLAG = MemRefType.of(new long[0], IntegerType.I32);

  private final NumberedFunctions functions;
  private final Map<Type, FuncOp> relays = new HashMap<>();
  private final Map<Value, Value> flags = new IdentityHashMap<>();

  private RelayResumptions(Operation module) {
    this.functions = new NumberedFunctions(module);
  }

  /** Returns whether anything changed. */
  static boolean insert(Operation module) {
    RelayResumptions resumptions = new RelayResumptions(module);
    for (AsyncRuntime.AwaitAndResume await : module.collect(AsyncRuntime.AwaitAndResume.class)) {
      if (await.previous() instanceof Coro.Save save
          && await.next() instanceof Coro.Suspend suspend
          && await.handle().definer() instanceof Coro.Begin begin) {
        resumptions.relay(begin, save, await, suspend);
      }
    }
    return !resumptions.relays.isEmpty();
  }

  private void relay(
      Coro.Begin begin, Coro.Save save, AsyncRuntime.AwaitAndResume await, Coro.Suspend suspend) {
    Value flag =
        flags.computeIfAbsent(
            begin.handle(), _ -> Memref.alloca(Builder.after(begin), FLAG, List.of()));
    Builder before = Builder.before(save);
    Memref.store(before, Arith.zero(before, IntegerType.I32), flag, List.of());
    Builder builder = Builder.atEnd(await.block(), await.location());
    Block park = await.block().splitBefore(suspend);
    FuncOp relay =
        relays.computeIfAbsent(await.target().type(), type -> define(type, await.location()));
    Func.call(builder, relay, List.of(await.target(), flag, await.handle()));
    Cf.condBr(builder, raiseAsSecond(builder, flag), new Edge(suspend.resume()), new Edge(park));
    await.erase();
  }

  private FuncOp define(Type awaited, Location location) {
    List<Type> parameters = List.of(awaited, FLAG, Coro.HandleType.HANDLE);
    FuncOp relay = functions.declare("async_relay_fn", parameters, List.of(), location);
    Block entry = relay.addEntryBlock();
    Builder builder = Builder.atEnd(entry, location);
    Async.runtimeAwait(builder, entry.argument(0));
    Scf.when(
        builder,
        raiseAsSecond(builder, entry.argument(1)),
        second -> Async.runtimeResume(second, entry.argument(2)));
    Async.returnOp(builder, List.of());
    new Coroutine(relay, Coroutine.Start.ON_CALLER).lowerBody(BlockingAwaits.SUSPEND);
    return relay;
  }

  /** Raises the flag, and builds whether it was up already. */
  private static Value raiseAsSecond(Builder builder, Value flag) {
    Value raised = Arith.integer(builder, IntegerType.I32, 1);
    Value before = Memref.atomicRmw(builder, AtomicKind.ASSIGN, raised, flag, List.of());
    return Arith.cmpi(builder, CmpIPredicate.EQ, before, raised);
  }
}
