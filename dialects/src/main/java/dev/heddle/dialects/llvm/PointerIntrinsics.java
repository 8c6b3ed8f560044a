package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.type.PointerType;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;

/** The intrinsics on pointers and the stack. */
public final class PointerIntrinsics {
  private PointerIntrinsics() {}

  /** Gives the current top of the stack. */
  @Op(name = "intr.stacksave", format = "attr-dict `:` type($result)")
  public abstract static class LlvmStackSave extends Operation {
    @Result(LlvmConstraints.Any.class)
    public abstract Value result();
  }

  /** Releases all that was allocated on the stack since its top was saved. */
  @Op(name = "intr.stackrestore", format = "$pointer attr-dict `:` type($pointer)")
  public abstract static class LlvmStackRestore extends Operation {
    @Operand(PointerType.class)
    public abstract Value pointer();
  }

  /** Clears some bits of a pointer's address. */
  @Op(
      name = "intr.ptrmask",
      format = "$pointer `,` $mask attr-dict `:` functional-type($pointer, $mask, $result)")
  public abstract static class LlvmPtrMask extends Operation implements Pure {
    @Operand(LlvmConstraints.Pointers.class)
    public abstract Value pointer();

    @Operand(LlvmConstraints.Ints.class)
    public abstract Value mask();

    @Result(type = "pointer")
    public abstract Value result();
  }
}
