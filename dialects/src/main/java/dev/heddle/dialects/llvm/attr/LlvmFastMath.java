package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.FlagsAttr;
import dev.heddle.ir.decl.Prefix;
import java.util.List;

/** The liberties that LLVM may take with a float op. */
@Prefix("llvm.fastmath")
public final class LlvmFastMath extends FlagsAttr {
  public static final Syntax SYNTAX =
      new Syntax(
          "llvm",
          "fastmath",
          List.of("nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"),
          ", ",
          "fast");
  public static final LlvmFastMath NONE = of(0);

  private LlvmFastMath(int bits) {
    super(SYNTAX, bits);
  }

  public static LlvmFastMath of(int bits) {
    return unique(new LlvmFastMath(bits));
  }
}
