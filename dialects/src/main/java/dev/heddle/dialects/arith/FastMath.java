package dev.heddle.dialects.arith;

import dev.heddle.ir.attr.FlagsAttr;
import dev.heddle.ir.decl.Prefix;
import java.util.List;

/** The liberties that an optimiser may take with a float op. */
@Prefix("arith.fastmath")
public final class FastMath extends FlagsAttr {
  public static final int REASSOC = 1;
  public static final int NNAN = 1 << 1;
  public static final int NINF = 1 << 2;
  public static final int NSZ = 1 << 3;
  public static final int ARCP = 1 << 4;
  public static final int CONTRACT = 1 << 5;
  public static final int AFN = 1 << 6;

  static final Syntax SYNTAX =
      new Syntax(
          "arith",
          "fastmath",
          List.of("reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"),
          ",",
          "fast");
  public static final FastMath NONE = of(0);

  private FastMath(int bits) {
    super(SYNTAX, bits);
  }

  public static FastMath of(int bits) {
    return unique(new FastMath(bits));
  }
}
