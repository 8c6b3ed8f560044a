package dev.heddle.passes.loops.nest;

import dev.heddle.analysis.index.Interval;
import dev.heddle.analysis.index.LinearForm;
import dev.heddle.analysis.index.LinearForms;
import dev.heddle.analysis.index.Ranges;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpI;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.arith.IntBinary;
import dev.heddle.dialects.arith.Select;
import dev.heddle.dialects.scf.For;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.passes.loops.edit.Nesting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The iterations of a loop, all but a few at either end, in which some ops have a known outcome.
 */
final class Interior {
  /** An edge is at most this far from a bound of the loop. */
  private static final Interval NEAR = new Interval(-16, 16);

  /** Values from outside the loop are tested to be this small, so that no form over them wraps. */
  private static final Interval SMALL = Interval.ofWidth(28);

  private final For loop;
  private final LinearForms forms;

  /** The interior begins at the greatest of these, and ends in front of the least of those. */
  private final Set<LinearForm> starts = new LinkedHashSet<>();

  private final Set<LinearForm> ends = new LinkedHashSet<>();
  private final Set<Value> symbols = new LinkedHashSet<>();

  /** Whether a comparison holds, or whether a minimum or maximum is its first operand. */
  private final Map<Operation, Boolean> outcomes = new LinkedHashMap<>();

  private boolean endsNearLimit = true;

  private Interior(For loop, LinearForms forms) {
    this.loop = loop;
    this.forms = forms;
  }

  /** Returns null if no op in the loop looks as if it treated an edge. */
  static @Nullable Interior of(For loop, LinearForms forms) {
    Interior interior = new Interior(loop, forms);
    for (Operation op : loop.collect(Operation.class)) {
      if ((op instanceof CmpI || op instanceof IntBinary.MinSI || op instanceof IntBinary.MaxSI)
          && interior.isExact(op.operand(0))
          && interior.isExact(op.operand(1))) {
        interior.consider(op);
      }
    }
    return interior.outcomes.isEmpty() ? null : interior;
  }

  /** The form of a value in the interior, where a clamp is the value that it clamps. */
  private LinearForm formOf(Value value) {
    Operation op = value.definer();
    Boolean first = outcomes.get(op instanceof Select select ? select.condition().definer() : op);
    return op == null || first == null || op instanceof CmpI
        ? forms.of(value)
        : formOf(op.operand(op.operandCount() - (first ? 2 : 1)));
  }

  private boolean isExact(Value value) {
    if (!Ranges.covers(value.type())) {
      return false;
    }
    LinearForm form = formOf(value);
    Interval range = Interval.of(form.constant());
    for (Value atom : form.atoms()) {
      Interval known = forms.ranges().of(atom);
      range =
          range.plus((atom.isDefinedInside(loop) ? known : SMALL).times(form.coefficient(atom)));
    }
    return Interval.ofWidth(Math.min(IntegerAttr.widthOf(value.type()), 40)).contains(range);
  }

  private void consider(Operation op) {
    LinearForm a = formOf(op.operand(0));
    LinearForm b = formOf(op.operand(1));
    for (boolean choice : List.of(true, false)) {
      if (op instanceof CmpI test) {
        for (List<LinearForm> margins :
            waysTo(choice ? test.predicate() : test.predicate().negated(), a, b)) {
          adopt(op, margins, choice);
        }
      } else {
        adopt(
            op, List.of(choice == op instanceof IntBinary.MinSI ? b.minus(a) : a.minus(b)), choice);
      }
    }
  }

  /** Each way is a list of forms, such that the relation holds if none of them is negative. */
  private static List<List<LinearForm>> waysTo(
      CmpIPredicate predicate, LinearForm a, LinearForm b) {
    LinearForm gap = b.minus(a);
    return switch (predicate) {
      case SLT -> List.of(List.of(gap.plus(-1)));
      case SLE -> List.of(List.of(gap));
      case ULT -> List.of(List.of(gap.plus(-1), a));
      case ULE -> List.of(List.of(gap, a));
      case SGT, SGE, UGT, UGE -> waysTo(predicate.swapped(), b, a);
      case NE -> List.of(List.of(gap.plus(-1)), List.of(gap.times(-1).plus(-1)));
      case EQ -> List.of();
    };
  }

  private void adopt(Operation op, List<LinearForm> margins, boolean outcome) {
    List<LinearForm> worst = new ArrayList<>();
    for (LinearForm margin : margins) {
      if (!margin.isConstant() || margin.constant() < 0) {
        worst.add(leastInInnerLoops(margin));
      }
    }
    for (LinearForm margin : worst) {
      if (!isEdge(margin)) {
        return;
      }
    }
    if (worst.isEmpty() || outcomes.putIfAbsent(op, outcome) != null) {
      return;
    }
    for (LinearForm margin : worst) {
      boolean rises = margin.coefficient(loop.inductionVariable()) > 0;
      (rises ? starts : ends).add(edgeOf(margin));
      endsNearLimit &= rises || isNear(edgeOf(margin).minus(forms.of(loop.upperBound())));
      symbols.addAll(edgeOf(margin).atoms());
    }
    for (Value operand : op.operands()) {
      for (Value atom : formOf(operand).atoms()) {
        if (!atom.isDefinedInside(loop)) {
          symbols.add(atom);
        }
      }
    }
  }

  private LinearForm leastInInnerLoops(LinearForm margin) {
    LinearForm least = margin;
    for (Value atom : margin.atoms()) {
      if (Ranges.loopOf(atom) instanceof For inner
          && inner != loop
          && loop.contains(inner)
          && Nesting.step(inner) > 0
          && Nesting.hasBoundsOutside(inner, loop)) {
        boolean rises = margin.coefficient(atom) > 0;
        Value bound = rises ? inner.lowerBound() : inner.upperBound();
        least =
            least.substitute(
                atom,
                (Arith.intValue(bound) instanceof Long known
                        ? LinearForm.of(known)
                        : LinearForm.of(bound))
                    .plus(rises ? 0 : -1));
      }
    }
    return least;
  }

  /** The first value of the counter at which a margin changes its sign. */
  private LinearForm edgeOf(LinearForm margin) {
    LinearForm rest = margin.substitute(loop.inductionVariable(), LinearForm.ZERO);
    return margin.coefficient(loop.inductionVariable()) > 0 ? rest.times(-1) : rest.plus(1);
  }

  /**
   * The bounds of a piece of a parallel loop, or of a dynamic shape, say little about the whole.
   */
  private boolean isEdge(LinearForm margin) {
    long slope = margin.coefficient(loop.inductionVariable());
    LinearForm edge = edgeOf(margin);
    for (Value atom : edge.atoms()) {
      if (atom.isDefinedInside(loop) || Ranges.loopOf(atom) != null) {
        return false;
      }
    }
    if (slope == 1) {
      return isNear(edge) || isNear(edge.minus(forms.of(loop.lowerBound())));
    }
    return slope == -1
        && !isNear(edge)
        && (isNear(edge.minus(forms.of(loop.upperBound()))) || !forms.trips(loop).isPoint());
  }

  private boolean isNear(LinearForm distance) {
    return NEAR.contains(forms.ranges().of(distance));
  }

  /** Whether the interior is known to end a few iterations before the loop does. */
  boolean endsNearLimit() {
    return endsNearLimit;
  }

  Value buildStart(Builder builder) {
    Value start = loop.lowerBound();
    for (LinearForm form : starts) {
      start = Arith.maxsi(builder, start, form.materialize(builder));
    }
    return Arith.minsi(builder, start, Arith.maxsi(builder, loop.lowerBound(), loop.upperBound()));
  }

  /** The interior is empty if some value is too large to reason with. */
  Value buildEnd(Builder builder, Value start) {
    Value end = loop.upperBound();
    for (LinearForm form : ends) {
      end = Arith.minsi(builder, end, form.materialize(builder));
    }
    for (Value symbol : symbols) {
      if (!SMALL.contains(forms.ranges().of(symbol))) {
        Value shifted = LinearForm.of(symbol).plus(-SMALL.min()).materialize(builder);
        end =
            Arith.select(
                builder,
                Arith.cmpi(
                    builder,
                    CmpIPredicate.ULE,
                    shifted,
                    Arith.index(builder, SMALL.max() - SMALL.min())),
                end,
                start);
      }
    }
    return Arith.maxsi(builder, end, start);
  }

  /** Gives the ops their outcomes, once the loop runs only over the interior. */
  void simplify() {
    outcomes.forEach(
        (op, outcome) ->
            op.replaceWith(
                op instanceof CmpI
                    ? Arith.bool(Builder.before(op), outcome)
                    : op.operand(outcome ? 0 : 1)));
  }
}
