package dev.heddle.passes.loops.lockstep;

import dev.heddle.analysis.index.Interval;
import dev.heddle.analysis.index.Ranges;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.Cast;
import dev.heddle.dialects.arith.IntBinary;
import dev.heddle.dialects.scf.For;
import dev.heddle.ir.Builder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Does in 16 bits the arithmetic on extended bytes whose results fit, as sums of pixels do. That
 * pays only in vector code, where it halves the size of each lane.
 */
final class ShortLanes {
  private static final Interval SHORT = Interval.ofWidth(Short.SIZE);

  private ShortLanes() {}

  static boolean narrow(For loop) {
    Ranges ranges = new Ranges();

    List<IntBinary> fitting = new ArrayList<>(loop.collect(IntBinary.class));
    fitting.removeIf(
        op ->
            op.result().type() != IntegerType.I32
                || !SHORT.contains(ranges.of(op.result()))
                || !keepsValue(op));
    boolean changed = false;
    for (IntBinary op : fitting) {
      if (isShort(op.lhs()) && isShort(op.rhs())) {
        Builder builder = Builder.before(op);
        OpState state =
            new OpState(op.info(), op.location())
                .operand(shorten(builder, op.lhs()))
                .operand(shorten(builder, op.rhs()));
        op.replaceWith(
            Arith.extsi(
                builder,
                IntegerType.I32,
                builder.insertValue(state.result(IntegerType.I16).create())));
        changed = true;
      }
    }
    return changed;
  }

  /** Whether the op gives the same number at any width that holds its operands and its result. */
  private static boolean keepsValue(IntBinary op) {
    return switch (op) {
      case IntBinary.AddI _,
          IntBinary.SubI _,
          IntBinary.MulI _,
          IntBinary.MinSI _,
          IntBinary.MaxSI _ ->
          true;
      case IntBinary.ShLI _, IntBinary.ShRSI _ ->
          Ranges.shiftAmount(op) instanceof Long amount && amount < Short.SIZE;
      default -> false;
    };
  }

  private static boolean isShort(Value value) {
    return switch (value.definer()) {
      // An extension that is still needed would be one more op, and not one fewer.
      case Cast.IntExtension _ when !value.hasOneUse() -> false;
      case Cast.IntExtension cast ->
          cast.from() == IntegerType.I8
              || (cast.from() == IntegerType.I16 && cast instanceof Cast.ExtSI);
      case null, default ->
          Arith.intValue(value) instanceof Long constant && SHORT.contains(Interval.of(constant));
    };
  }

  private static Value shorten(Builder builder, Value value) {
    if (!(value.definer() instanceof Cast cast)) {
      return Arith.integer(builder, IntegerType.I16, Objects.requireNonNull(Arith.intValue(value)));
    }
    if (cast.from() == IntegerType.I16) {
      return cast.in();
    }
    return cast instanceof Cast.ExtSI
        ? Arith.extsi(builder, IntegerType.I16, cast.in())
        : Arith.extui(builder, IntegerType.I16, cast.in());
  }
}
