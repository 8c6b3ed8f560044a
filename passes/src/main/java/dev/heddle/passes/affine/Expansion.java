package dev.heddle.passes.affine;

import dev.heddle.dialects.affine.AppliedMap;
import dev.heddle.dialects.affine.Extreme;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.arith.Overflow;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.diag.Diagnostic;
import dev.heddle.ir.diag.DiagnosticException;
import java.util.ArrayList;
import java.util.List;

/** Builds the arithmetic that computes the results of an affine map. */
final class Expansion {
  static final Overflow NO_SIGNED_WRAP = Overflow.of(Overflow.NSW);

  private final Builder builder;
  private final AppliedMap applied;

  Expansion(Builder builder, AppliedMap applied) {
    this.builder = builder;
    this.applied = applied;
  }

  List<Value> results() {
    List<Value> values = new ArrayList<>();
    for (AffineExpr result : applied.results()) {
      values.add(of(result));
    }
    return values;
  }

  Value extreme(Extreme extreme) {
    List<Value> values = results();
    Value best = values.getFirst();
    for (Value value : values.subList(1, values.size())) {
      best =
          extreme == Extreme.MIN
              ? Arith.minsi(builder, best, value)
              : Arith.maxsi(builder, best, value);
    }
    return best;
  }

  Value of(AffineExpr expr) {
    if (expr instanceof AffineExpr.Constant constant) {
      return Arith.index(builder, constant.value());
    }
    if (!(expr instanceof AffineExpr.Binary binary)) {
      return applied.operand(expr);
    }
    if (binary.kind().divides()
        && binary.rhs() instanceof AffineExpr.Constant divisor
        && divisor.value() <= 0) {
      throw new DiagnosticException(
          Diagnostic.error(builder.location(), "the divisor in '" + binary + "' must be positive"));
    }
    Value lhs = of(binary.lhs());
    Value rhs = of(binary.rhs());
    return switch (binary.kind()) {
      case ADD -> Arith.addi(builder, lhs, rhs);
      case MUL -> Arith.muli(builder, lhs, rhs, NO_SIGNED_WRAP);
      case MOD -> modulo(lhs, rhs);
      case FLOOR_DIV -> floorDiv(lhs, rhs);
      case CEIL_DIV -> ceilDiv(lhs, rhs);
    };
  }

  private Value modulo(Value dividend, Value divisor) {
    Value remainder = Arith.remsi(builder, dividend, divisor);
    Value negative = Arith.cmpi(builder, CmpIPredicate.SLT, remainder, Arith.index(builder, 0));
    return Arith.select(builder, negative, Arith.addi(builder, remainder, divisor), remainder);
  }

  /**
   * A negative dividend is complemented before a truncating division, and the quotient after it.
   */
  private Value floorDiv(Value dividend, Value divisor) {
    Value zero = Arith.index(builder, 0);
    Value minusOne = Arith.index(builder, -1);
    Value negative = Arith.cmpi(builder, CmpIPredicate.SLT, dividend, zero);
    Value magnitude =
        Arith.select(builder, negative, Arith.subi(builder, minusOne, dividend), dividend);
    Value quotient = Arith.divsi(builder, magnitude, divisor);
    return Arith.select(builder, negative, Arith.subi(builder, minusOne, quotient), quotient);
  }

  /** This is {@code (a - 1) / b + 1} for a positive dividend, and {@code -(-a / b)} otherwise. */
  private Value ceilDiv(Value dividend, Value divisor) {
    Value zero = Arith.index(builder, 0);
    Value one = Arith.index(builder, 1);
    Value notPositive = Arith.cmpi(builder, CmpIPredicate.SLE, dividend, zero);
    Value magnitude =
        Arith.select(
            builder,
            notPositive,
            Arith.subi(builder, zero, dividend),
            Arith.subi(builder, dividend, one));
    Value quotient = Arith.divsi(builder, magnitude, divisor);
    return Arith.select(
        builder,
        notPositive,
        Arith.subi(builder, zero, quotient),
        Arith.addi(builder, quotient, one));
  }
}
