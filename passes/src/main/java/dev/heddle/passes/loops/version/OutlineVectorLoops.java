package dev.heddle.passes.loops.version;

import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.arith.Cast;
import dev.heddle.dialects.core.Mark;
import dev.heddle.dialects.func.Call;
import dev.heddle.dialects.func.Func;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.If;
import dev.heddle.dialects.vector.Broadcast;
import dev.heddle.ir.Block;
import dev.heddle.ir.Builder;
import dev.heddle.ir.ConstantLike;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;
import dev.heddle.passes.loops.edit.HotPass;
import dev.heddle.passes.loops.edit.LoopEdits;
import dev.heddle.passes.loops.edit.Nesting;
import dev.heddle.passes.outline.Outliner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each vector loop of a large hot function a function of its own. The JIT's time grows faster
 * than a method's vector code, and a loop that never runs, as that for a remainder may not, is then
 * never compiled.
 */
public final class OutlineVectorLoops implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "outline-vector-loops",
          "Moves the vector loops of large hot functions into functions of their own.",
          OutlineVectorLoops::new);

  private static final int LARGE = 48;
  private static final int MUCH = 150;

  @Override
  public boolean run(Operation module) {
    List<Operation> parts = new ArrayList<>();
    // Only the first loop of a lasting function is sure to run.
    Set<Operation> lasting = new HashSet<>();
    for (FuncOp function : HotPass.functionsIn(module)) {
      if (function != module && Mark.HOT.isOn(function) && vectorOps(function) > 0) {
        List<Operation> own = new ArrayList<>();
        // Vectors that stayed behind would be compiled before the functions that they call exist.
        if (findParts(function, own) && isWorthSplitting(function, own)) {
          parts.addAll(own);
          if (Mark.LASTING.isOn(function) && !own.isEmpty()) {
            lasting.add(own.getFirst());
          }
        }
      }
    }
    if (parts.isEmpty()) {
      return false;
    }
    Outliner outliner = new Outliner(module);
    for (Operation part : parts) {
      FuncOp outlined = outline(part, outliner);
      if (lasting.contains(part)) {
        Mark.LASTING.putOn(outlined);
      }
    }
    return true;
  }

  private static boolean isWorthSplitting(FuncOp function, List<Operation> parts) {
    return !function.collect(Call.class).isEmpty()
        || (parts.size() > 1 && vectorOps(function) > LARGE)
        || hasMuchElse(function, parts);
  }

  /** Scalar code is compiled better, and only if needed, apart from vector code. */
  private static boolean hasMuchElse(Operation outer, List<Operation> parts) {
    int rest = Nesting.size(outer);
    for (Operation part : parts) {
      rest -= Nesting.size(part);
    }
    return rest > MUCH;
  }

  /** Collects the largest loops that hold one vector loop each; fails if a vector would be left. */
  private static boolean findParts(Operation outer, List<Operation> parts) {
    for (Region region : outer.regions()) {
      for (Block block : region.blocks()) {
        for (Operation op : block) {
          if (vectorOps(op) > 0 && !isRebuilt(op) && !addParts(op, parts)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static boolean addParts(Operation op, List<Operation> parts) {
    if (op.regionCount() == 0 || hasVector(op.operands()) || hasVector(op.results())) {
      return false;
    }
    List<Operation> inner = new ArrayList<>();
    if (findParts(op, inner)
        && (op instanceof If
            || hasMuchElse(op, inner)
            || inner.size() + op.collect(Call.class).size() > 1)) {
      return parts.addAll(inner);
    }
    for (Value capture : captures(op)) {
      if (capture.type() instanceof VectorType && !isRebuilt(capture.definer())) {
        return false;
      }
    }
    return parts.add(op);
  }

  /** Whether a vector is made from scalars alone, so that each function can make its own. */
  private static boolean isRebuilt(@Nullable Operation op) {
    if (!(op instanceof Pure)
        || op instanceof Terminator
        || op.resultCount() != 1
        || !hasVector(op.results())) {
      return false;
    }
    for (Value operand : op.operands()) {
      if (operand.type() instanceof VectorType && !isSplat(operand.definer())) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSplat(@Nullable Operation op) {
    return op instanceof ConstantLike || (op instanceof Broadcast && !hasVector(op.operands()));
  }

  private static FuncOp outline(Operation part, Outliner outliner) {
    if (part instanceof For loop) {
      LoopEdits.skipIfEmpty(loop, new LinearForms());
    }
    Outliner.Outlined outlined =
        outliner.define(
            part,
            "loop",
            List.of(),
            (inside, _) -> {
              Mapping mapping = new Mapping();
              rebuild(inside, captures(part), mapping);
              return inside.copy(part, mapping).results();
            });
    Mark.HOT.putOn(outlined.function());
    List<Value> captures = captures(part);
    part.replaceWith(
        Func.call(Builder.before(part), outlined.function(), outlined.captures()).results());
    eraseUnused(captures);
    return outlined.function();
  }

  /** Subscripts are rebuilt too, so that they arrive in 32 bits. */
  private static void rebuild(Builder builder, List<Value> values, Mapping mapping) {
    for (Value value : values) {
      if (mapping.get(value) == value
          && value.definer() instanceof Operation op
          && (value.type() instanceof VectorType || op instanceof Cast.IndexCast)) {
        rebuild(builder, op instanceof Cast.IndexCast ? List.of() : op.operands(), mapping);
        builder.copy(op, mapping);
      }
    }
  }

  private static void eraseUnused(List<Value> values) {
    for (Value value : values) {
      if (value.type() instanceof VectorType
          && !value.isUsed()
          && value.definer() instanceof Operation op
          && op.isAttached()) {
        List<Value> operands = List.copyOf(op.operands());
        op.erase();
        eraseUnused(operands);
      }
    }
  }

  private static List<Value> captures(Operation op) {
    List<Value> captures = new ArrayList<>();
    op.regions().forEach(region -> captures.addAll(region.captures()));
    return captures;
  }

  private static int vectorOps(Operation outer) {
    int count = 0;
    for (Operation op : outer.collect(Operation.class)) {
      count += hasVector(op.operands()) || hasVector(op.results()) ? 1 : 0;
    }
    return count;
  }

  private static boolean hasVector(List<Value> values) {
    for (Value value : values) {
      if (value.type() instanceof VectorType) {
        return true;
      }
    }
    return false;
  }
}
