package dev.heddle.dialects.arith;

import dev.heddle.ir.attr.FlagsAttr;
import dev.heddle.ir.decl.Prefix;
import java.util.List;

/** The ways in which an integer op promises not to overflow. */
@Prefix("arith.overflow")
public final class Overflow extends FlagsAttr {
  public static final int NSW = 1;
  public static final int NUW = 1 << 1;

  static final Syntax SYNTAX = new Syntax("arith", "overflow", List.of("nsw", "nuw"), ", ", null);
  public static final Overflow NONE = of(0);

  private Overflow(int bits) {
    super(SYNTAX, bits);
  }

  public static Overflow of(int bits) {
    return unique(new Overflow(bits));
  }

  /** Returns the promises that both make. */
  public Overflow and(Overflow other) {
    return of(bits() & other.bits());
  }
}
