package dev.heddle.passes.loops.lockstep;

import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.math.FloatUnary;
import dev.heddle.dialects.memref.Load;
import dev.heddle.dialects.memref.Memref;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.Effect;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.MemRefType;
import dev.heddle.ir.type.Type;
import dev.heddle.passes.arith.ExpandMath;
import dev.heddle.passes.loops.edit.Nesting;
import dev.heddle.passes.simd.SimdTarget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The body of a loop, cut at its math functions. A function is applied after the first stage that
 * can have its argument, and everything else is done as late as possible; all stores come last.
 * Values pass from stage to stage in buffers, unless it is as cheap to compute them again.
 */
final class Stages {
  static final long STRIP = 256;

  private final For loop;
  private final List<Operation> ops;
  private final Shapes shapes;

  /** For each function, the stage after which it is applied. */
  private final Map<Operation, Integer> functions = new LinkedHashMap<>();

  /** For each op, the stages that compute it; for each value, those that need it. */
  private final Map<Operation, BitSet> computing = new HashMap<>();

  private final Map<Value, BitSet> needing = new HashMap<>();
  private final Map<Value, Value> buffers = new HashMap<>();
  private int last;

  private Stages(For loop) {
    this.loop = loop;
    this.ops = loop.body().entry().operations();
    this.shapes = new Shapes(loop, new LinearForms());
  }

  /** Returns null unless the loop has several functions, and can be cut at them. */
  static @Nullable Stages of(For loop) {
    int count = 0;
    for (Operation op : loop.body().entry()) {
      count += isFunction(op) ? 1 : 0;
    }
    if (count < 2) {
      return null;
    }
    Stages stages = new Stages(loop);
    return stages.placeFunctions() && stages.placeOthers() ? stages : null;
  }

  static MemRefType bufferOf(Type element) {
    return MemRefType.of(new long[] {STRIP}, element);
  }

  For loop() {
    return loop;
  }

  private static boolean isFunction(Operation op) {
    return op instanceof FloatUnary
        && op.result(0).type() instanceof FloatType
        && ExpandMath.expands(op);
  }

  private static List<Value> inputs(Operation op) {
    List<Value> inputs = new ArrayList<>(op.operands());
    op.regions().forEach(region -> inputs.addAll(region.captures()));
    return inputs;
  }

  /**
   * Fails if a function needs what only the last stage has: a carried value, or memory after a
   * store.
   */
  private boolean placeFunctions() {
    Map<Value, Integer> earliest = new HashMap<>();
    loop.carried().forEach(carried -> earliest.put(carried, Integer.MAX_VALUE));
    boolean stored = false;
    for (Operation op : ops) {
      stored |= Effect.mayWrite(op);
      int stage = stored && !Effect.hasNone(op) ? Integer.MAX_VALUE : 0;
      for (Value input : inputs(op)) {
        stage = Math.max(stage, earliest.getOrDefault(input, 0));
      }
      if (isFunction(op)) {
        if (stage == Integer.MAX_VALUE) {
          return false;
        }
        functions.put(op, stage++);
        last = Math.max(last, stage);
      }
      for (Value result : op.results()) {
        earliest.put(result, stage);
      }
    }
    return true;
  }

  /** Fails if a value that no buffer can hold would have to be kept. */
  private boolean placeOthers() {
    for (Operation op : ops.reversed()) {
      BitSet stages = new BitSet();
      op.results().forEach(result -> stages.or(needs(result)));
      if (functions.get(op) instanceof Integer stage) {
        stages.clear();
        stages.set(stage);
      } else if (op instanceof Terminator || Effect.mayWrite(op)) {
        stages.set(last);
      } else if (!stages.isEmpty() && !isRepeated(op)) {
        stages.clear(stages.nextSetBit(0) + 1, last + 1);
      }
      computing.put(op, stages);
      inputs(op).forEach(input -> needs(input).or(stages));
      for (Value result : op.results()) {
        if (isKept(result) && SimdTarget.laneBits(result.type()) == 0) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isRepeated(Operation op) {
    return op.regionCount() == 0
        && (shapes.areRegular(op.operands())
            ? op instanceof Load || shapes.staysScalar(op)
            : op.result(0).type() == IntegerType.I1);
  }

  private BitSet needs(Value value) {
    return needing.computeIfAbsent(value, _ -> new BitSet());
  }

  private BitSet stagesOf(Operation op) {
    return Objects.requireNonNull(computing.get(op));
  }

  private boolean isKept(Value value) {
    return needs(value).length() > stagesOf(Objects.requireNonNull(value.definer())).length();
  }

  /** Replaces the loop with one over strips, given the kernel that applies each function. */
  void build(Function<Operation, FuncOp> kernels) {
    Builder entry =
        Builder.atStart(
            Objects.requireNonNull(loop.enclosing(FuncOp.class)).body().entry(), loop.location());
    for (Operation op : ops) {
      for (Value result : op.results()) {
        if (functions.containsKey(op) || isKept(result)) {
          buffers.put(result, Memref.alloca(entry, bufferOf(result.type()), List.of()));
        }
      }
    }
    Builder builder = Builder.before(loop);
    For strips =
        Scf.loop(
            builder,
            loop.lowerBound(),
            loop.upperBound(),
            Arith.index(builder, STRIP * Nesting.step(loop)),
            loop.inits(),
            (inside, first, carried) -> {
              Value left =
                  Arith.addi(
                      inside,
                      Arith.subi(inside, loop.upperBound(), first),
                      Arith.index(inside, Nesting.step(loop) - 1));
              Value count =
                  Arith.minsi(
                      inside, Arith.divsi(inside, left, loop.step()), Arith.index(inside, STRIP));
              for (int stage = 0; stage < last; stage++) {
                buildStage(inside, stage, first, count, List.of());
                for (Map.Entry<Operation, Integer> function : functions.entrySet()) {
                  if (function.getValue() == stage) {
                    Func.call(
                        inside,
                        kernels.apply(function.getKey()),
                        List.of(buffers.get(function.getKey().result(0)), count));
                  }
                }
              }
              return buildStage(inside, last, first, count, carried);
            });
    loop.replaceWith(strips.results());
  }

  private List<Value> buildStage(
      Builder builder, int stage, Value first, Value count, List<Value> inits) {
    return Scf.loop(
            builder,
            Arith.index(builder, 0),
            count,
            Arith.index(builder, 1),
            inits,
            (inside, at, carried) -> {
              Mapping mapping = new Mapping();
              mapping.put(
                  loop.inductionVariable(),
                  Arith.addi(inside, first, Arith.muli(inside, at, loop.step())));
              mapping.putAll(loop.carried().subList(0, carried.size()), carried);
              for (Operation op : ops.subList(0, ops.size() - 1)) {
                buildOp(inside, op, stage, List.of(at), mapping);
              }
              return stage == last ? mapping.getAll(loop.yielded()) : List.<Value>of();
            })
        .results();
  }

  private void buildOp(Builder builder, Operation op, int stage, List<Value> at, Mapping mapping) {
    boolean here = stagesOf(op).get(stage);
    boolean isFunction = functions.containsKey(op);
    if (here && !isFunction) {
      builder.copy(op, mapping);
    }
    for (Value result : op.results()) {
      if (buffers.get(result) instanceof Value buffer) {
        if (here) {
          Memref.store(builder, mapping.get(isFunction ? op.operand(0) : result), buffer, at);
        } else if (needs(result).get(stage)) {
          mapping.put(result, Memref.load(builder, buffer, at));
        }
      }
    }
  }
}
