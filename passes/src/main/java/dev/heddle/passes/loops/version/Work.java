package dev.heddle.passes.loops.version;

import dev.heddle.analysis.calls.CallGraph;
import dev.heddle.analysis.index.Interval;
import dev.heddle.analysis.index.LinearForms;
import dev.heddle.analysis.index.Ranges;
import dev.heddle.dialects.core.ParallelCall;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.math.FloatUnary;
import dev.heddle.dialects.math.MathBinary;
import dev.heddle.dialects.memref.Dim;
import dev.heddle.dialects.memref.MemrefCast;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.vector.VectorAccess;
import dev.heddle.ir.Block;
import dev.heddle.ir.BlockArgument;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.CallLike;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.ir.trait.LoopLike;
import dev.heddle.ir.type.VectorType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Upper estimates of how many ops a program executes, as far as its constants tell. */
final class Work extends Ranges {
  /** A loop that may run more often than this is taken to have bounds that are not known. */
  private static final long MAX_KNOWN_TRIPS = 1 << 28;

  private static final int MAX_CALL_DEPTH = 8;

  /** The arguments of a function with more calls are not traced. */
  private static final int MAX_CALLS = 6;

  private static final int FUNCTION_WEIGHT = 16;

  private final CallGraph calls;
  private final boolean enteredOnce;
  private final LinearForms forms = new LinearForms(this);
  private final Map<FunctionLike, Double> entries = new HashMap<>();
  private int callDepth;

  Work(Operation module, boolean enteredOnce) {
    this.calls = new CallGraph(module);
    this.enteredOnce = enteredOnce;
  }

  /** How many scalar ops one op stands for, without its regions. */
  static long weight(Operation op) {
    Value data =
        op instanceof VectorAccess access
            ? access.value()
            : op.resultCount() > 0 && op.regionCount() == 0 ? op.result(0) : null;
    long lanes =
        data != null && data.type() instanceof VectorType vector
            ? Math.min(vector.elementCount(), MAX_KNOWN_TRIPS)
            : 1;
    return op instanceof FloatUnary || op instanceof MathBinary ? lanes * FUNCTION_WEIGHT : lanes;
  }

  /** The work of one execution of an op; infinite if it is not known. */
  double ofOneRun(Operation outer) {
    double work = 0;
    for (Region region : outer.regions()) {
      for (Block block : region.blocks()) {
        for (Operation op : block) {
          work += ofOneRun(op);
        }
      }
    }
    return (double) weight(outer) + work * trips(outer);
  }

  /** How often an op may be executed in the whole run; infinite if that is not known. */
  double executions(Operation op) {
    if (op instanceof FunctionLike function) {
      return entries(function);
    }
    if (!(op.parent() instanceof Operation parent)) {
      return 1;
    }
    return op.block().isEntry() ? executions(parent) * trips(parent) : Double.POSITIVE_INFINITY;
  }

  private double trips(Operation op) {
    if (op instanceof For loop
        && covers(loop.step().type())
        && forms.trips(loop).max() <= MAX_KNOWN_TRIPS) {
      return (double) Math.max(1, forms.trips(loop).max());
    }
    return op instanceof LoopLike ? Double.POSITIVE_INFINITY : 1;
  }

  /** The pieces of a parallel loop count as one call, which covers the whole range. */
  private double entries(FunctionLike function) {
    if (entries.get(function) instanceof Double known) {
      return known;
    }
    entries.put(function, Double.POSITIVE_INFINITY);
    List<CallLike> sites = calls.callsOf(function);
    if (callDepth == MAX_CALL_DEPTH || (!enteredOnce && function.isPublic())) {
      return Double.POSITIVE_INFINITY;
    }
    double count = sites.isEmpty() ? 1 : 0;
    callDepth++;
    for (CallLike site : sites) {
      count += executions(site.op());
    }
    callDepth--;
    entries.put(function, count);
    return count;
  }

  @Override
  protected Interval ofSize(Value memref, long position) {
    if (Dim.knownSize(memref, position) instanceof MixedIndex size) {
      return size instanceof MixedIndex.Dynamic(Value value)
          ? of(value)
          : Interval.of(size.extent());
    }
    if (memref.definer() instanceof MemrefCast cast) {
      return ofSize(cast.source(), position);
    }
    return memref instanceof BlockArgument argument
        ? overCalls(argument, site -> ofSize(site.arguments().get(argument.index()), position))
        : Interval.ALL;
  }

  @Override
  protected Interval ofArgument(BlockArgument argument) {
    return overCalls(
        argument,
        site ->
            site instanceof ParallelCall parallel && argument.index() < 2
                ? of(parallel.count()).union(Interval.of(0))
                : of(site.arguments().get(argument.index())));
  }

  /** Joins what the calls of a function pass for one of its arguments. */
  private Interval overCalls(BlockArgument argument, Function<CallLike, Interval> passedBy) {
    if (!(argument.block().parentOp() instanceof FunctionLike function)
        || !argument.block().isEntry()
        || Double.isInfinite(entries(function))
        || calls.callsOf(function).size() > MAX_CALLS) {
      return Interval.ALL;
    }
    Interval range = null;
    for (CallLike site : calls.callsOf(function)) {
      Interval passed = passedBy.apply(site);
      range = range == null ? passed : range.union(passed);
    }
    return range == null ? Interval.ALL : range;
  }
}
