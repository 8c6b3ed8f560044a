package dev.heddle.dialects.llvm.attr;

import dev.heddle.ir.attr.DialectAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.TextSink;
import java.math.BigInteger;

/** The integers from a lower bound up to, but without, an upper one; the range may wrap. */
public final class ConstantRange extends DialectAttr {
  private final IntegerAttr lower;
  private final IntegerAttr upper;

  private ConstantRange(IntegerAttr lower, IntegerAttr upper) {
    super("llvm", "constant_range", lower, upper);
    this.lower = lower;
    this.upper = upper;
  }

  public static ConstantRange of(IntegerType type, BigInteger lower, BigInteger upper) {
    return unique(new ConstantRange(IntegerAttr.of(type, lower), IntegerAttr.of(type, upper)));
  }

  public IntegerAttr lower() {
    return lower;
  }

  public IntegerAttr upper() {
    return upper;
  }

  @Override
  public void printBody(TextSink out) {
    out.text('<').type(lower.type()).text(", " + lower.bigValue() + ", " + upper.bigValue() + ">");
  }
}
