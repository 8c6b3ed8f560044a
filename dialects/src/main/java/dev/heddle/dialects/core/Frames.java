package dev.heddle.dialects.core;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;

/** The ops on frames. A slot holds a value of any type, and is read with the type it was given. */
public final class Frames {
  private Frames() {}

  /** Allocates a frame with a number of slots. */
  @Op(name = "frame", format = "$slots attr-dict `:` type($frame)")
  public abstract static class NewFrame extends Operation {
    @Attr
    public abstract long slots();

    @Result(FrameType.class)
    public abstract Value frame();
  }

  /** Puts a value into a slot of a frame. */
  @Op(
      name = "save",
      format = "$value `,` $frame `[` $slot `]` attr-dict `:` type($value) `,` type($frame)")
  public abstract static class Save extends Operation {
    @Operand
    public abstract Value value();

    @Operand(FrameType.class)
    public abstract Value frame();

    @Attr
    public abstract long slot();
  }

  /** Gives the value in a slot of a frame. */
  @Op(name = "restore", format = "$frame `[` $slot `]` attr-dict `:` type($value) `,` type($frame)")
  public abstract static class Restore extends Operation {
    @Operand(FrameType.class)
    public abstract Value frame();

    @Attr
    public abstract long slot();

    @Result
    public abstract Value value();
  }
}
