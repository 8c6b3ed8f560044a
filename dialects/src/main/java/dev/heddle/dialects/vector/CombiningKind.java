package dev.heddle.dialects.vector;

import dev.heddle.dialects.arith.AtomicKind;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;

/** The function with which a reduction, scan or product combines two elements. */
@Prefix("vector.kind")
public enum CombiningKind implements EnumAttr {
  ADD,
  MUL,
  MINUI,
  MINSI,
  MINNUMF,
  MAXUI,
  MAXSI,
  MAXNUMF,
  AND,
  OR,
  XOR,
  MINIMUMF,
  MAXIMUMF;

  @Override
  public String dialectName() {
    return "vector";
  }

  @Override
  public String mnemonic() {
    return "kind";
  }

  /** Returns the arithmetic that the function stands for on a type that supports it. */
  public AtomicKind on(Type type) {
    boolean real = type.elementOrSelf() instanceof FloatType;
    return switch (this) {
      case ADD -> real ? AtomicKind.ADDF : AtomicKind.ADDI;
      case MUL -> real ? AtomicKind.MULF : AtomicKind.MULI;
      case MINUI -> AtomicKind.MINU;
      case MINSI -> AtomicKind.MINS;
      case MINNUMF -> AtomicKind.MINNUMF;
      case MAXUI -> AtomicKind.MAXU;
      case MAXSI -> AtomicKind.MAXS;
      case MAXNUMF -> AtomicKind.MAXNUMF;
      case AND -> AtomicKind.ANDI;
      case OR -> AtomicKind.ORI;
      case XOR -> AtomicKind.XORI;
      case MINIMUMF -> AtomicKind.MINIMUMF;
      case MAXIMUMF -> AtomicKind.MAXIMUMF;
    };
  }

  /** Builds the combination of two scalars, or of two vectors lane by lane. */
  public Value combine(Builder builder, Value left, Value right) {
    return on(left.type()).combine(builder, left, right);
  }

  /** Whether {@link #combine} takes elements of a type. */
  public boolean hasArithmeticOn(Type element) {
    return isDefinedOn(element)
        && (element instanceof FloatType || element.isSignlessIntegerOrIndex());
  }

  private boolean isDefinedOn(Type element) {
    return switch (this) {
      case ADD, MUL -> element.isIntOrIndexOrFloat();
      case MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF -> element instanceof FloatType;
      default -> element instanceof IntegerType || element == IndexType.INDEX;
    };
  }

  /** Checks that the function is defined on the elements that {@code op} combines with it. */
  public void requireSupport(Operation op, Type element) {
    if (!isDefinedOn(element)) {
      throw op.error("cannot combine elements of type " + element + " with <" + keyword() + ">");
    }
  }
}
