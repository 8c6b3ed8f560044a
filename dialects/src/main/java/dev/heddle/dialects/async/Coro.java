package dev.heddle.dialects.async;

import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.DialectType;

/** The ops and types of switched-resume coroutines, to which tasks are lowered for LLVM. */
public final class Coro {
  private Coro() {}

  /** The type of a coroutine's identity. */
  public static final class IdType extends DialectType {
    public static final IdType ID = new IdType();

    private IdType() {
      super("async", "coro.id");
    }
  }

  /** The type of a coroutine's frame. */
  public static final class HandleType extends DialectType {
    public static final HandleType HANDLE = new HandleType();

    private HandleType() {
      super("async", "coro.handle");
    }
  }

  /** The type of the saved state of a coroutine that is about to suspend. */
  public static final class StateType extends DialectType {
    public static final StateType STATE = new StateType();

    private StateType() {
      super("async", "coro.state");
    }
  }

  /** Marks the enclosing function as a coroutine, and returns its identity. */
  @Op(name = "coro.id", format = "attr-dict")
  public abstract static class Id extends Operation {
    @Result(IdType.class)
    public abstract Value id();
  }

  /** Allocates the frame of a coroutine. */
  @Op(name = "coro.begin", format = "$id attr-dict")
  public abstract static class Begin extends Operation {
    @Operand(IdType.class)
    public abstract Value id();

    @Result(HandleType.class)
    public abstract Value handle();
  }

  /** Frees the frame of a coroutine. */
  @Op(name = "coro.free", format = "$id `,` $handle attr-dict")
  public abstract static class Free extends Operation {
    @Operand(IdType.class)
    public abstract Value id();

    @Operand(HandleType.class)
    public abstract Value handle();
  }

  /** Marks where a coroutine gives control back to whoever started or resumed it. */
  @Op(name = "coro.end", format = "$handle attr-dict")
  public abstract static class End extends Operation {
    @Operand(HandleType.class)
    public abstract Value handle();
  }

  /** Saves the state of a coroutine, after which another thread may resume it. */
  @Op(name = "coro.save", format = "$handle attr-dict")
  public abstract static class Save extends Operation {
    @Operand(HandleType.class)
    public abstract Value handle();

    @Result(StateType.class)
    public abstract Value state();
  }

  /** Suspends a coroutine, naming the blocks to go to now, when resumed and when destroyed. */
  @Op(name = "coro.suspend", format = "$state `,` $suspend `,` $resume `,` $cleanup attr-dict")
  public abstract static class Suspend extends Operation implements Terminator {
    @Operand(StateType.class)
    public abstract Value state();

    public abstract Block suspend();

    public abstract Block resume();

    public abstract Block cleanup();
  }
}
