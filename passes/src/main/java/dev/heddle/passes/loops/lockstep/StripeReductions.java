package dev.heddle.passes.loops.lockstep;

import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.memref.IndexedAccess;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.trait.CallLike;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import dev.heddle.passes.loops.edit.LoopEdits;
import dev.heddle.passes.loops.edit.Nesting;
import dev.heddle.passes.loops.edit.Strides;
import dev.heddle.passes.simd.SimdTarget;
import java.util.ArrayList;
import java.util.List;

/**
 * Spreads a long sum of floats that may be reassociated over a fixed number of partial sums. This
 * happens before a nest is copied, and takes no account of the machine, so that the rounding is the
 * same whichever copy runs at whatever width. The partial sums lie in a small buffer, which turns
 * into registers once the loop over them is vectorised.
 */
public final class StripeReductions implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "stripe-reductions",
          "Gives each long float reduction that may be reassociated a row of partial results.",
          StripeReductions::new);

  private static final int STRIPE_BITS = 1024;
  private static final long MIN_TRIPS = 64;

  @Override
  public boolean run(Operation root) {
    boolean changed = false;
    for (For loop : root.collect(For.class)) {
      if (carriesFloats(loop)
          && Nesting.isInnermost(loop)
          && Accumulator.allOf(loop) instanceof List<Accumulator> accumulators) {
        changed |= stripe(loop, accumulators);
      }
    }
    return changed;
  }

  private static boolean carriesFloats(For loop) {
    for (Value result : loop.results()) {
      if (result.type() instanceof FloatType) {
        return Nesting.step(loop) > 0 && Nesting.step(loop) < Integer.MAX_VALUE && !loop.unsigned();
      }
    }
    return false;
  }

  private static boolean stripe(For loop, List<Accumulator> accumulators) {
    LinearForms forms = new LinearForms();
    int widest = 0;
    boolean rounds = false;
    for (int i = 0; i < accumulators.size(); i++) {
      int bits = SimdTarget.laneBits(loop.result(i).type());
      if (bits < Integer.SIZE || accumulators.get(i).ordered()) {
        return false;
      }
      widest = Math.max(widest, bits);
      rounds |= accumulators.get(i).rounds();
    }
    if (!rounds || forms.trips(loop).max() < MIN_TRIPS || !readsAlongRows(loop, forms)) {
      return false;
    }
    long lanes = STRIPE_BITS / widest;
    Builder builder = Builder.before(loop);
    List<Value> start = List.of(Arith.index(builder, 0));
    List<Value> rows = new ArrayList<>();
    for (int i = 0; i < accumulators.size(); i++) {
      Type type = loop.result(i).type();
      rows.add(Memref.alloca(builder, MemRefType.of(new long[] {lanes}, type), List.of()));
      Vector.store(
          builder,
          accumulators.get(i).identity(builder, VectorType.of(new long[] {lanes}, type)),
          rows.getLast(),
          start);
    }
    LoopEdits.peelGroups(
        loop,
        lanes,
        forms,
        List.of(),
        (inside, first, _) -> runStripe(inside, loop, first, lanes, rows),
        (after, _) -> {
          List<Value> totals = new ArrayList<>();
          for (int i = 0; i < rows.size(); i++) {
            Value row =
                Vector.load(
                    after,
                    VectorType.of(new long[] {lanes}, loop.result(i).type()),
                    rows.get(i),
                    start);
            totals.add(accumulators.get(i).finish(after, row, loop.inits().get(i)));
          }
          return totals;
        });
    return true;
  }

  /** A loop that gathers would not become vector code, and is faster with one sum in a register. */
  private static boolean readsAlongRows(For loop, LinearForms forms) {
    Strides strides = new Strides(loop, forms);
    for (Operation op : loop.collect(Operation.class)) {
      if (op instanceof CallLike
          || (op instanceof IndexedAccess access && Math.abs(strides.elements(access)) > 1)) {
        return false;
      }
    }
    return true;
  }

  private static List<Value> runStripe(
      Builder builder, For loop, Value first, long lanes, List<Value> rows) {
    Scf.loop(
        builder,
        Arith.index(builder, 0),
        Arith.index(builder, lanes),
        Arith.index(builder, 1),
        (inside, lane) -> {
          List<Value> arguments = new ArrayList<>();
          arguments.add(Arith.addi(inside, first, Arith.muli(inside, lane, loop.step())));
          for (Value row : rows) {
            arguments.add(Memref.load(inside, row, List.of(lane)));
          }
          List<Value> next = inside.copyBody(loop.body().entry(), arguments, new Mapping());
          for (int i = 0; i < rows.size(); i++) {
            Memref.store(inside, next.get(i), rows.get(i), List.of(lane));
          }
        });
    return List.of();
  }
}
