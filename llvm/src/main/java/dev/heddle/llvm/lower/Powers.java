package dev.heddle.llvm.lower;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.AtomicKind;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.math.FPowI;
import dev.heddle.dialects.math.IPowI;
import dev.heddle.dialects.math.MathDialect;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.dialects.scf.While;
import dev.heddle.dialects.vector.CombiningKind;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import java.util.List;

/** Raises to integer powers by repeated squaring, from the lowest bit of the exponent. */
final class Powers {
  private Powers() {}

  /** A negative exponent raises {@code 1 / base}. */
  static Value ofInteger(Builder b, IPowI op) {
    Value one = Arith.integer(b, op.result().type(), 1);
    Value negative = isNegative(b, op.rhs());
    Value reciprocal = Arith.divsi(b, one, Arith.select(b, negative, op.lhs(), one));
    return raise(b, AtomicKind.MULI, Arith.select(b, negative, reciprocal, op.lhs()), op.rhs());
  }

  static Value ofFloat(Builder b, FPowI op) {
    Value power = raise(b, AtomicKind.MULF, op.lhs(), op.rhs());
    return Arith.select(
        b,
        isNegative(b, op.rhs()),
        Arith.divf(b, Arith.floating(b, power.type(), 1), power),
        power);
  }

  private static Value isNegative(Builder b, Value value) {
    return Arith.cmpi(b, CmpIPredicate.SLT, value, Arith.zero(b, value.type()));
  }

  /** Takes the magnitude of the exponent, and loops until no lane has bits left. */
  private static Value raise(Builder b, AtomicKind times, Value base, Value exponent) {
    Type counter =
        exponent.type().elementOrSelf() == IntegerType.I1
            ? exponent.type().withElement(IntegerType.I8)
            : exponent.type();
    Value magnitude =
        counter == exponent.type()
            ? MathDialect.absi(b, exponent)
            : Arith.extui(b, counter, exponent);
    List<Value> start = List.of(times.identity(b, base.type()), base, magnitude);
    List<Type> types = Value.typesOf(start);
    While loop = Scf.whileOp(b, types, start);

    Builder test = b.into(loop.before().addBlock(types, b.location()));
    Value more =
        Arith.cmpi(test, CmpIPredicate.NE, test.block().argument(2), Arith.zero(test, counter));
    Scf.condition(test, anyLane(test, more), test.block().arguments());

    Builder step = b.into(loop.after().addBlock(types, b.location()));
    Value product = step.block().argument(0);
    Value square = step.block().argument(1);
    Value rest = step.block().argument(2);
    Value odd = Arith.trunci(step, counter.withElement(IntegerType.I1), rest);
    Scf.yieldOp(
        step,
        List.of(
            Arith.select(step, odd, times.combine(step, product, square), product),
            times.combine(step, square, square),
            Arith.shrui(step, rest, Arith.integer(step, counter, 1))));
    return loop.result(0);
  }

  private static Value anyLane(Builder b, Value mask) {
    if (!(mask.type() instanceof VectorType vector)) {
      return mask;
    }
    return Vector.reduction(
        b,
        CombiningKind.OR,
        vector.rank() == 1
            ? mask
            : Vector.shapeCast(
                b, VectorType.of(new long[] {vector.elementCount()}, IntegerType.I1), mask));
  }
}
