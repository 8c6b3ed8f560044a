package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.FlagsAttr;
import java.util.List;

/** The ways in which an integer op promises not to wrap. Ops store just the bits. */
public final class LlvmOverflow extends FlagsAttr {
  public static final Syntax SYNTAX =
      new Syntax("llvm", "overflow", List.of("nsw", "nuw"), ", ", null);

  private LlvmOverflow(int bits) {
    super(SYNTAX, bits);
  }

  public static LlvmOverflow of(int bits) {
    return unique(new LlvmOverflow(bits));
  }
}
