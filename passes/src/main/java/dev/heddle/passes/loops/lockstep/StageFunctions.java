package dev.heddle.passes.loops.lockstep;

import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.core.Mark;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import dev.heddle.passes.loops.edit.HotPass;
import dev.heddle.passes.loops.edit.Nesting;
import dev.heddle.passes.loops.edit.VectorWidth;
import dev.heddle.passes.outline.Outliner;
import dev.heddle.passes.simd.SimdTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Splits a vectorisable loop that computes several functions such as {@code exp} into {@link
 * Stages}. Written out in one body, their polynomials form a chain too long for the processor to
 * overlap with the next iteration, and the JIT's time grows faster than the body. Each function
 * instead gets one small kernel, which applies it to a strip of arguments.
 */
public final class StageFunctions implements Pass {
  public static final PassDefinition DEFINITION =
      new PassDefinition(
          "stage-functions",
          "Splits loops in hot functions at their math functions, which then run over strips.",
          List.of(VectorWidth.OPTION),
          options -> new StageFunctions(VectorWidth.in(options)));

  /** Shorter loops would not repay the calls. */
  private static final long MIN_TRIPS = 64;

  private final SimdTarget target;

  public StageFunctions(SimdTarget target) {
    this.target = target;
  }

  @Override
  public boolean run(Operation module) {
    List<Stages> found = new ArrayList<>();
    for (FuncOp function : HotPass.functionsIn(module)) {
      if (function != module && Mark.HOT.isOn(function)) {
        for (For loop : function.collect(For.class)) {
          if (Stages.of(loop) instanceof Stages stages && allowsStrips(loop)) {
            found.add(stages);
          }
        }
      }
    }
    if (found.isEmpty()) {
      return false;
    }
    Outliner outliner = new Outliner(module);
    Map<List<Object>, FuncOp> kernels = new HashMap<>();
    for (Stages stages : found) {
      FuncOp function = Objects.requireNonNull(stages.loop().enclosing(FuncOp.class));
      stages.build(
          op ->
              kernels.computeIfAbsent(
                  List.of(op.info(), op.inherentAttributes(), op.resultTypes()),
                  _ -> kernel(op, outliner)));
      HotPass.tidy(function);
    }
    return true;
  }

  private boolean allowsStrips(For loop) {
    LinearForms forms = new LinearForms();
    return forms.trips(loop).max() >= MIN_TRIPS
        && Nesting.isInnermost(loop)
        && Nesting.isQuietThroughout(loop)
        && VectorPlan.of(loop, target, forms) instanceof VectorPlan plan
        && new Lockstep(plan.shapes().variance(), forms).allowsLanes(Stages.STRIP);
  }

  /**
   * Works in place, and on whole registers: what it makes of the elements past the count is not
   * read.
   */
  private FuncOp kernel(Operation op, Outliner outliner) {
    Type element = op.result(0).type();
    VectorType register = VectorType.of(new long[] {target.lanes(element)}, element);
    FuncOp kernel =
        outliner
            .define(
                op,
                "strip",
                List.of(Stages.bufferOf(element), IndexType.INDEX),
                (builder, arguments) -> {
                  Scf.loop(
                      builder,
                      Arith.index(builder, 0),
                      arguments.get(1),
                      Arith.index(builder, register.dim(0)),
                      (inside, at) -> {
                        Value argument =
                            Vector.load(inside, register, arguments.getFirst(), List.of(at));
                        Value result =
                            inside.insertValue(
                                OpState.like(op).operand(argument).result(register).create());
                        Vector.store(inside, result, arguments.getFirst(), List.of(at));
                      });
                  return List.of();
                })
            .function();
    Mark.HOT.putOn(kernel);
    return kernel;
  }
}
