package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Constraints;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;

/** The intrinsics from which LLVM builds coroutines. */
public final class Coroutines {
  private Coroutines() {}

  /** Gives the token that identifies the enclosing coroutine. */
  @Op(
      name = "intr.coro.id",
      format =
          "$alignment `,` $promise `,` $address `,` $parts attr-dict `:`"
              + " functional-type($alignment, $promise, $address, $parts, $result)")
  public abstract static class LlvmCoroId extends Operation {
    @Operand(LlvmConstraints.Word.class)
    public abstract Value alignment();

    @Operand(PointerType.class)
    public abstract Value promise();

    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(PointerType.class)
    public abstract Value parts();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Places a coroutine's frame in some memory, and gives its handle. */
  @Op(
      name = "intr.coro.begin",
      format = "$id `,` $memory attr-dict `:` functional-type($id, $memory, $result)")
  public abstract static class LlvmCoroBegin extends Operation {
    @Operand(LlvmConstraints.OneToken.class)
    public abstract Value id();

    @Operand(PointerType.class)
    public abstract Value memory();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Gives the size of the coroutine's frame. */
  @Op(name = "intr.coro.size", format = "attr-dict `:` type($result)")
  public abstract static class LlvmCoroSize extends Operation {
    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Gives the alignment of the coroutine's frame. */
  @Op(name = "intr.coro.align", format = "attr-dict `:` type($result)")
  public abstract static class LlvmCoroAlign extends Operation {
    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Saves the state of a coroutine, after which it may be resumed. */
  @Op(name = "intr.coro.save", format = "$handle attr-dict `:` functional-type($handle, $result)")
  public abstract static class LlvmCoroSave extends Operation {
    @Operand(PointerType.class)
    public abstract Value handle();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Suspends a coroutine, and says whether it was then resumed or destroyed. */
  @Op(name = "intr.coro.suspend", format = "$saved `,` $isFinal attr-dict `:` type($result)")
  public abstract static class LlvmCoroSuspend extends Operation {
    @Operand(LlvmConstraints.OneToken.class)
    public abstract Value saved();

    @Operand(Constraints.Bool.class)
    public abstract Value isFinal();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Marks where a coroutine returns to whoever started or resumed it. */
  @Op(
      name = "intr.coro.end",
      format =
          "$handle `,` $unwinds `,` $values attr-dict `:` functional-type($handle, $unwinds,"
              + " $values, $result)")
  public abstract static class LlvmCoroEnd extends Operation {
    @Operand(PointerType.class)
    public abstract Value handle();

    @Operand(Constraints.Bool.class)
    public abstract Value unwinds();

    @Operand(LlvmConstraints.OneToken.class)
    public abstract Value values();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Gives the memory of a coroutine's frame, for freeing. */
  @Op(
      name = "intr.coro.free",
      format = "$id `,` $handle attr-dict `:` functional-type($id, $handle, $result)")
  public abstract static class LlvmCoroFree extends Operation {
    @Operand(LlvmConstraints.OneToken.class)
    public abstract Value id();

    @Operand(PointerType.class)
    public abstract Value handle();

    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Continues a suspended coroutine. */
  @Op(name = "intr.coro.resume", format = "$handle attr-dict `:` type($handle)")
  public abstract static class LlvmCoroResume extends Operation {
    @Operand(PointerType.class)
    public abstract Value handle();
  }

  /** Converts between a coroutine's handle and the address of its promise. */
  @Op(
      name = "intr.coro.promise",
      format =
          "$handle `,` $alignment `,` $fromPromise attr-dict `:` functional-type($handle,"
              + " $alignment, $fromPromise, $result)")
  public abstract static class LlvmCoroPromise extends Operation {
    @Operand(PointerType.class)
    public abstract Value handle();

    @Operand(LlvmConstraints.Word.class)
    public abstract Value alignment();

    @Operand(Constraints.Bool.class)
    public abstract Value fromPromise();

    @Result(PointerType.class)
    public abstract Value result();
  }
}
