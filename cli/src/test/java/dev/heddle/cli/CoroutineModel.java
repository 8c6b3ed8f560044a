package dev.heddle.cli;

import dev.heddle.cli.CountingRuntime.Counted;
import dev.heddle.dialects.async.AsyncRuntime;
import dev.heddle.dialects.async.Coro;
import dev.heddle.dialects.func.Call;
import dev.heddle.dialects.memref.Alloca;
import dev.heddle.dialects.memref.AtomicRmw;
import dev.heddle.dialects.memref.Store;
import dev.heddle.dialects.vector.Print;
import dev.heddle.ir.Block;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.SymbolTable;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.trait.BranchLike;
import dev.heddle.ir.type.Attribute;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a module of functions, branches, integers and coroutines on a {@link CountingRuntime}. */
final class CoroutineModel {
  private final SymbolTable functions;
  private final CountingRuntime runtime;
  private final StringBuilder output = new StringBuilder();

  CoroutineModel(Operation module, CountingRuntime runtime) {
    this.functions = new SymbolTable(module);
    this.runtime = runtime;
  }

  /** Returns what the entry function prints. */
  String run() {
    call("main", List.of());
    return output.toString();
  }

  private List<Object> call(String name, List<Object> arguments) {
    return new Frame()
        .run(Objects.requireNonNull(functions.lookup(name)).region(0).entry(), arguments);
  }

  /** One call. It does arithmetic by folding, and is its own coroutine handle. */
  private final class Frame extends Folder {
    private final Map<Value, Object> values = new IdentityHashMap<>();
    private @Nullable Block resumeAt;

    List<Object> run(Block start, List<Object> arguments) {
      Block block = start;
      bind(block.arguments(), arguments);
      while (true) {
        for (Operation op : block) {
          if (op != block.last()) {
            bind(op.results(), execute(op));
          }
        }
        Operation exit = block.terminator();
        if (exit instanceof Coro.Suspend suspend) {
          resumeAt = suspend.resume();
          runtime.mayRunAnother();
          block = suspend.suspend();
        } else if (exit instanceof BranchLike branch) {
          int taken = Math.max(0, branch.takenSuccessor(this));
          block = exit.successor(taken);
          bind(block.arguments(), get(branch.successorOperands(taken)));
        } else {
          return get(exit.operands());
        }
      }
    }

    private void resumeLater() {
      runtime.schedule(() -> run(Objects.requireNonNull(resumeAt), List.of()));
    }

    private List<Object> execute(Operation op) {
      List<Object> in = get(op.operands());
      return switch (op) {
        case Call call -> call(call.callee().root(), in);
        case ConstantLike constant -> List.of(constant.constantValue());
        case Coro.Id _, Coro.Begin _, Coro.Save _ -> List.of(this);
        case Alloca _ -> List.of(new Cell());
        case Store _, AtomicRmw _ -> List.of(((Cell) in.get(1)).exchange(in.getFirst()));
        case AsyncRuntime.Create _ -> List.of(runtime.create(op.location()));
        case AsyncRuntime.CreateGroup _ ->
            List.of(runtime.createGroup(op.location(), number(in.getFirst())));
        case AsyncRuntime.IsError _ ->
            List.of(object(in, 0).failed ? IntegerAttr.TRUE : IntegerAttr.FALSE);
        case AsyncRuntime.Load _ -> List.of(Objects.requireNonNull(object(in, 0).content));
        case Foldable _ -> fold(op);
        default -> {
          perform(op, in);
          yield Collections.nCopies(op.resultCount(), this);
        }
      };
    }

    private void perform(Operation op, List<Object> in) {
      switch (op) {
        case Coro.Free _, Coro.End _ -> {}
        case Print _ -> output.append(number(in.getFirst())).append('\n');
        case AsyncRuntime.AddRef add -> object(in, 0).count(add.count());
        case AsyncRuntime.DropRef drop -> object(in, 0).count(-drop.count());
        case AsyncRuntime.Settle _ -> object(in, 0).settle(op instanceof AsyncRuntime.SetError);
        case AsyncRuntime.Store _ -> object(in, 1).content = in.getFirst();
        case AsyncRuntime.AddToGroup _ -> object(in, 1).add(object(in, 0));
        case AsyncRuntime.Await _ -> runtime.block(object(in, 0));
        case AsyncRuntime.AwaitAndResume _ ->
            object(in, 0).whenReady(((Frame) in.get(1))::resumeLater);
        case AsyncRuntime.Resume _ -> ((Frame) in.getFirst()).resumeLater();
        default -> throw op.error("is left over");
      }
    }

    private List<Object> fold(Operation op) {
      return Objects.requireNonNull(outcomesOf(op), op::toString).stream()
          .map(outcome -> outcome instanceof Value value ? get(value) : outcome)
          .toList();
    }

    @Override
    public @Nullable Attribute constant(Value operand) {
      return get(operand) instanceof Attribute attribute ? attribute : null;
    }

    private Object get(Value value) {
      return Objects.requireNonNull(values.get(value));
    }

    private List<Object> get(List<Value> operands) {
      return operands.stream().map(this::get).toList();
    }

    private void bind(List<Value> names, List<Object> contents) {
      for (int i = 0; i < names.size(); i++) {
        values.put(names.get(i), contents.get(i));
      }
    }
  }

  /** A buffer of one element. */
  private static final class Cell {
    private Object content = "uninitialised";

    Object exchange(Object replacement) {
      Object old = content;
      content = replacement;
      return old;
    }
  }

  private static Counted object(List<Object> operands, int index) {
    return ((Counted) operands.get(index)).alive();
  }

  private static long number(Object integer) {
    return ((IntegerAttr) integer).value();
  }
}
