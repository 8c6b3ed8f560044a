package dev.heddle.dialects.memref;

import dev.heddle.ir.Foldable;
import dev.heddle.ir.Folder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.MemRefType;

/** Returns its memref, with the promise that the buffer's address is a multiple of some bytes. */
@Op(name = "assume_alignment", format = "$source `,` $alignment attr-dict `:` type($source)")
public abstract class AssumeAlignment extends ViewOp implements Foldable {
  @Operand(MemRefType.class)
  @Override
  public abstract Value source();

  @Attr(bits = 32)
  public abstract long alignment();

  @Result(type = "source")
  @Override
  public abstract Value result();

  @Override
  public String resultName(int index) {
    return "assume_align";
  }

  @Override
  protected void verify() {
    Aligned.verifyAlignment(this, alignment());
  }

  @Override
  public boolean fold(Folder folder) {
    return source().definer() instanceof AssumeAlignment earlier
        && earlier.alignment() == alignment()
        && folder.to(source());
  }
}
