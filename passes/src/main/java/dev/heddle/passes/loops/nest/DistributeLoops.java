package dev.heddle.passes.loops.nest;

import dev.heddle.analysis.dependence.Access;
import dev.heddle.analysis.dependence.Accesses;
import dev.heddle.analysis.dependence.Dependence;
import dev.heddle.analysis.index.LinearForms;
import dev.heddle.dialects.func.FuncOp;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Mapping;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Terminator;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.passes.loops.edit.HotPass;
import dev.heddle.passes.loops.edit.Nesting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Gives a nest inside a loop a copy of that loop to itself, where the two then form a band that is
 * worth reordering or tiling. What stood before and after the nest keeps a copy each.
 */
public final class DistributeLoops extends HotPass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "distribute-loops",
          "Splits loops in hot functions so that the nests in them can be reordered.",
          DistributeLoops::new);

  @Override
  protected boolean transform(FuncOp function) {
    boolean changed = false;
    for (For loop : function.collect(For.class)) {
      if (!Nesting.isInnermost(loop) && Band.isPlain(loop, loop)) {
        changed |= distribute(loop);
      }
    }
    return changed;
  }

  private static boolean distribute(For loop) {
    LinearForms forms = new LinearForms();
    Band own = Band.from(loop, forms);
    if (own.loops().size() > 1) {
      return false;
    }
    for (Operation op : loop.body().entry()) {
      if (op instanceof For child && Band.isPlain(child, loop) && gains(loop, child, forms)) {
        Map<Operation, Integer> parts = partsAround(child, own.accesses());
        if (parts != null && keepsDependences(loop, parts, own.accesses())) {
          split(loop, parts);
          return true;
        }
      }
    }
    return false;
  }

  private static boolean gains(For loop, For child, LinearForms forms) {
    List<For> joined = new ArrayList<>(List.of(loop));
    for (For inner : Band.from(child, forms).loops()) {
      if (!Nesting.hasBoundsOutside(inner, loop)) {
        break;
      }
      joined.add(inner);
    }
    List<For> order = new LoopOrder(joined, child, forms).preferred();
    return order.getLast() == loop
        || (Panel.find(joined, forms) instanceof Panel panel && panel.root() == loop);
  }

  /**
   * Puts each op that cannot just be repeated into the part before, at or after the child. Returns
   * null if one part needs a value from another.
   */
  private static @Nullable Map<Operation, Integer> partsAround(For child, Accesses accesses) {
    Map<Operation, Integer> parts = new HashMap<>();
    for (Operation op : child.block()) {
      int part = op == child ? 1 : op.isBefore(child) ? 0 : 2;
      boolean tied = !(op instanceof Terminator) && !Band.canSink(op, accesses);
      for (Operation user : op.collect(Operation.class)) {
        for (Value operand : user.operands()) {
          Integer source = parts.get(operand.definer());
          if (source != null && source != part) {
            return null;
          }
          tied |= source != null;
        }
      }
      if (tied) {
        parts.put(op, part);
      }
    }
    return parts;
  }

  private static boolean keepsDependences(
      For loop, Map<Operation, Integer> parts, Accesses accesses) {
    for (Dependence dependence : accesses.dependences()) {
      if (partOf(dependence.source(), loop, parts) > partOf(dependence.sink(), loop, parts)
          && dependence.carriedBy(0).isPossible()) {
        return false;
      }
    }
    return true;
  }

  private static int partOf(Access access, For loop, Map<Operation, Integer> parts) {
    Operation op = access.op();
    while (op.parent() != loop) {
      op = Objects.requireNonNull(op.parent());
    }
    return Objects.requireNonNull(parts.get(op));
  }

  private static void split(For loop, Map<Operation, Integer> parts) {
    for (int part : new TreeSet<>(parts.values())) {
      For copy =
          Scf.loop(
              Builder.before(loop),
              loop.lowerBound(),
              loop.upperBound(),
              loop.step(),
              (inside, counter) -> {
                Mapping mapping = new Mapping();
                mapping.put(loop.inductionVariable(), counter);
                for (Operation op : loop.body().entry()) {
                  if (!(op instanceof Terminator) && parts.getOrDefault(op, part) == part) {
                    inside.copy(op, mapping);
                  }
                }
              });
      copy.setDiscardableAttributes(loop.discardableAttributes());
    }
    loop.erase();
  }
}
