package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.DialectAttr;

/** A constant of any type that is the same in all its parts. */
public final class Filler extends DialectAttr {
  public static final Filler ZERO = unique(new Filler("zero"));
  public static final Filler UNDEF = unique(new Filler("undef"));
  public static final Filler POISON = unique(new Filler("poison"));

  private Filler(String mnemonic) {
    super("llvm", mnemonic);
  }
}
