package dev.heddle.analysis.calls;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.math.FloatUnary;
import dev.heddle.dialects.math.MathBinary;
import dev.heddle.dialects.memref.Copy;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.ir.Block;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.CallLike;
import dev.heddle.ir.trait.LoopLike;
import dev.heddle.ir.type.VectorType;

/** A rough bound on how many ops some code executes, where constants give one. */
public final class StaticWork {
  /** No bound is known, or it is too large to matter. Sums and products stop here. */
  public static final long UNBOUNDED = Integer.MAX_VALUE;

  private static final long MATH_FUNCTION = 20;
  private static final int LANES_PER_OP = 8;

  private StaticWork() {}

  public static long of(Region region) {
    long work = region.isEmpty() || region.hasOneBlock() ? 0 : UNBOUNDED;
    for (Block block : region.blocks()) {
      for (Operation op : block) {
        work = Math.min(UNBOUNDED, work + of(op));
      }
    }
    return work;
  }

  public static long of(Operation op) {
    return switch (op) {
      case For loop ->
          times(trips(loop.lowerBound(), loop.upperBound(), loop.step()), of(loop.body()));
      case Parallel loop -> times(trips(loop), of(loop.body()));
      case LoopLike _, CallLike _, Copy _ -> UNBOUNDED;
      case FloatUnary _, MathBinary _ -> times(MATH_FUNCTION, registers(op));
      default -> {
        long work = registers(op);
        for (Region region : op.regions()) {
          work = Math.min(UNBOUNDED, work + of(region));
        }
        yield work;
      }
    };
  }

  /** The number of iterations of a parallel loop, in all its dimensions together. */
  public static long trips(Parallel loop) {
    long trips = 1;
    for (int i = 0; i < loop.steps().size(); i++) {
      trips =
          times(
              trips,
              trips(loop.lowerBounds().get(i), loop.upperBounds().get(i), loop.steps().get(i)));
    }
    return trips;
  }

  private static long trips(Value from, Value to, Value step) {
    if (Arith.intValue(from) instanceof Long first
        && Arith.intValue(to) instanceof Long end
        && Arith.intValue(step) instanceof Long stride
        && stride > 0) {
      return (long) Math.clamp(Math.ceil(((double) end - first) / stride), 0.0, (double) UNBOUNDED);
    }
    return UNBOUNDED;
  }

  private static long registers(Operation op) {
    return op.resultCount() > 0 && op.result(0).type() instanceof VectorType vector
        ? Math.min(UNBOUNDED, Math.ceilDiv(vector.elementCount(), LANES_PER_OP))
        : 1;
  }

  private static long times(long left, long right) {
    return Math.min(UNBOUNDED, left * right);
  }
}
