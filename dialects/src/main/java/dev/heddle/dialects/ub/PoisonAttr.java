package dev.heddle.dialects.ub;

import dev.heddle.ir.attr.DialectAttr;

/** The content of a value on which no correct program depends. */
public final class PoisonAttr extends DialectAttr {
  public static final PoisonAttr POISON = unique(new PoisonAttr());

  private PoisonAttr() {
    super("ub", "poison");
  }
}
