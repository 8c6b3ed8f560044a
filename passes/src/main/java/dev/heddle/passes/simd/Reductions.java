package dev.heddle.passes.simd;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.FastMath;
import dev.heddle.dialects.vector.CombiningKind;
import dev.heddle.dialects.vector.Reduction;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The two orders in which lanes are combined. Sums and products of floats go from the first lane to
 * the last, as upstream. Where the order is free, the upper half of the lanes is combined with the
 * lower until one is left, which suits registers of any width.
 */
final class Reductions {
  private Reductions() {}

  /** Rewrites a reduction whose order is free into slices and elementwise ops. */
  static void halve(Reduction op) {
    Type element = op.result().type();
    if (element == IntegerType.I1
        || Bits.hasSign(element)
        || (rounds(op) && !op.fastmath().has(FastMath.REASSOC))) {
      return;
    }
    Builder builder = Builder.before(op);
    Value row = op.source();
    while (Rows.length(row) > 1) {
      long kept = Long.highestOneBit(Rows.length(row) - 1);
      long paired = Rows.length(row) - kept;
      Value sums =
          combine(builder, op, slice(builder, row, 0, paired), slice(builder, row, kept, paired));
      row =
          paired == kept
              ? sums
              : Vector.insertStridedSlice(
                  builder, sums, slice(builder, row, 0, kept), new long[] {0});
    }
    Value total = Vector.extract(builder, row, 0);
    op.replaceWith(
        start(builder, op) instanceof Value start ? combine(builder, op, start, total) : total);
  }

  static Value inOrder(Builder builder, Reduction op, LaneLoop loop) {
    Value start = start(builder, op);
    Value first = start == null ? loop.get(builder, op.source(), Position.FIRST) : start;
    return loop.repeat(
            builder,
            start == null ? 1 : 0,
            Rows.length(op.source()),
            List.of(first),
            (inside, lane, carried) ->
                List.of(
                    combine(inside, op, carried.getFirst(), loop.get(inside, op.source(), lane))))
        .getFirst();
  }

  private static boolean rounds(Reduction op) {
    return op.result().type() instanceof FloatType
        && (op.kind() == CombiningKind.ADD || op.kind() == CombiningKind.MUL);
  }

  /** A sum of floats starts from a positive zero, so that of negative zeros is positive. */
  private static @Nullable Value start(Builder builder, Reduction op) {
    return op.acc().isEmpty() && rounds(op) && op.kind() == CombiningKind.ADD
        ? Bits.zero(builder, op.result().type())
        : op.acc().orElse(null);
  }

  private static Value slice(Builder builder, Value row, long offset, long size) {
    return Vector.extractStridedSlice(builder, row, new long[] {offset}, new long[] {size});
  }

  /** Small floats are computed in {@code f32}, like all arithmetic on them. */
  private static Value combine(Builder builder, Reduction op, Value left, Value right) {
    Type type = left.type();
    if (type.elementOrSelf() instanceof FloatType real && real.width() < Float.SIZE) {
      Type wide = type.withElement(FloatType.F32);
      return Arith.truncf(
          builder,
          type,
          op.kind()
              .combine(builder, Arith.extf(builder, wide, left), Arith.extf(builder, wide, right)));
    }
    return Bits.withSign(
        builder,
        op.kind().combine(builder, Bits.signless(builder, left), Bits.signless(builder, right)),
        type);
  }
}
