package dev.heddle.dialects.async;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Family;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.Type;

/** The ops that each stand for one call into the async runtime. */
public final class AsyncRuntime {
  private AsyncRuntime() {}

  /** Makes a token or value that is not ready yet. */
  @Op(name = "runtime.create", format = "attr-dict `:` type($created)")
  public abstract static class Create extends Operation {
    @Result(TokenOrValue.class)
    public abstract Value created();
  }

  /** Makes an empty group that is to get a given number of members. */
  @Op(name = "runtime.create_group", format = "$size `:` type($group) attr-dict")
  public abstract static class CreateGroup extends Operation {
    @Operand(IndexType.class)
    public abstract Value size();

    @Result(GroupType.class)
    public abstract Value group();
  }

  /** An op that settles a token or value. */
  @Family(format = "$target attr-dict `:` type($target)")
  public abstract static class Settle extends Operation {
    @Operand(TokenOrValue.class)
    public abstract Value target();
  }

  /** Makes a token or value ready. */
  @Op(name = "runtime.set_available")
  public abstract static class SetAvailable extends Settle {}

  /** Makes a token or value fail. */
  @Op(name = "runtime.set_error")
  public abstract static class SetError extends Settle {}

  /** An op on a token, value or group. */
  @Family(format = "$target attr-dict `:` type($target)")
  public abstract static class OnAwaitable extends Operation {
    @Operand(Awaitable.class)
    public abstract Value target();
  }

  /** Tells whether a token, a value or any member of a group has failed. */
  @Op(name = "runtime.is_error")
  public abstract static class IsError extends OnAwaitable {
    @Result(Constraints.Bool.class)
    public abstract Value failed();
  }

  /** Waits until a token, value or group is ready or has failed. */
  @Op(name = "runtime.await")
  public abstract static class Await extends OnAwaitable {}

  /** Has a coroutine resumed once a token, value or group is ready or has failed. */
  @Op(name = "runtime.await_and_resume", format = "$target `,` $handle attr-dict `:` type($target)")
  public abstract static class AwaitAndResume extends OnAwaitable {
    @Operand(Coro.HandleType.class)
    public abstract Value handle();
  }

  /** An op that changes a reference count. */
  public abstract static class CountRefs extends OnAwaitable {
    @Attr
    public abstract long count();

    @Override
    protected void verify() {
      require(count() > 0, "needs a positive count");
    }
  }

  /** Adds to the reference count of a token, value or group. */
  @Op(name = "runtime.add_ref")
  public abstract static class AddRef extends CountRefs {}

  /** Subtracts from the reference count of a token, value or group. */
  @Op(name = "runtime.drop_ref")
  public abstract static class DropRef extends CountRefs {}

  /** Has a coroutine resumed on a worker thread. */
  @Op(name = "runtime.resume", format = "$handle attr-dict")
  public abstract static class Resume extends Operation {
    @Operand(Coro.HandleType.class)
    public abstract Value handle();
  }

  /** An op that reads or writes the content of an async value. */
  public abstract static class Access extends Operation {
    static Type content(Type storage) {
      return storage instanceof ValueType value ? value.content() : storage;
    }
  }

  /** Writes the content of an async value. */
  @Op(
      name = "runtime.store",
      format = "$value `,` $storage attr-dict `:` custom<Storage>(type($storage))")
  public abstract static class Store extends Access {
    @Operand(type = "content(storage)")
    public abstract Value value();

    @Operand(ValueType.class)
    public abstract Value storage();
  }

  /** Reads the content of an async value. */
  @Op(name = "runtime.load", format = "$storage attr-dict `:` custom<Storage>(type($storage))")
  public abstract static class Load extends Access {
    @Operand(ValueType.class)
    public abstract Value storage();

    @Result(type = "content(storage)")
    public abstract Value value();
  }

  /** Adds a token or value to a group, and returns how many members came before it. */
  @Op(name = "runtime.add_to_group", format = "$member `,` $group attr-dict `:` type($member)")
  public abstract static class AddToGroup extends Operation {
    @Operand(TokenOrValue.class)
    public abstract Value member();

    @Operand(GroupType.class)
    public abstract Value group();

    @Result(IndexType.class)
    public abstract Value rank();
  }

  /** Returns the number of threads that run tasks. */
  @Op(name = "runtime.num_worker_threads", format = "attr-dict `:` type($count)")
  public abstract static class NumWorkerThreads extends Operation {
    @Result(IndexType.class)
    public abstract Value count();
  }
}
