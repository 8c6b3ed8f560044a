package dev.heddle.analysis.dependence;

import dev.heddle.analysis.index.LinearForm;
import dev.heddle.analysis.index.LinearForms;
import dev.heddle.analysis.index.Ranges;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.core.Mark;
import dev.heddle.dialects.scf.For;
import dev.heddle.dialects.scf.Parallel;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.trait.LoopLike;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One loop around an access.
 *
 * @param counter the induction variable, or null if the iterations are not counted
 * @param first the counter's first value, if known
 * @param limit a value that the counter stays below, if known
 * @param step what each iteration adds to the counter, or 0 for an unknown positive amount
 * @param independent whether the program promises that the loop carries no dependence
 */
public record Level(
    Operation loop,
    @Nullable Value counter,
    @Nullable LinearForm first,
    @Nullable LinearForm limit,
    long step,
    boolean independent) {

  /** The loops around {@code op}, from {@code scope} inwards. */
  public static List<Level> around(Operation op, Operation scope, LinearForms forms) {
    List<Level> levels = new ArrayList<>();
    for (Operation inner = op; inner != scope; ) {
      inner = Objects.requireNonNull(inner.parent(), "the scope must contain the op");
      levels.addAll(0, of(inner, forms));
    }
    return levels;
  }

  private static List<Level> of(Operation op, LinearForms forms) {
    List<Level> levels = new ArrayList<>();
    if (op instanceof For loop && !loop.unsigned() && Ranges.covers(loop.step().type())) {
      levels.add(
          new Level(
              op,
              loop.inductionVariable(),
              forms.signed(loop.lowerBound()),
              forms.signed(loop.upperBound()),
              stepOf(loop.step()),
              Mark.INDEPENDENT.isOn(op)));
    } else if (op instanceof Parallel loop) {
      for (int i = 0; i < loop.steps().size(); i++) {
        levels.add(
            new Level(
                op,
                loop.inductionVariables().get(i),
                forms.of(loop.lowerBounds().get(i)),
                forms.of(loop.upperBounds().get(i)),
                stepOf(loop.steps().get(i)),
                true));
      }
    } else if (op instanceof LoopLike || (op.regionCount() == 1 && !op.region(0).hasOneBlock())) {
      levels.add(new Level(op, null, null, null, 0, false));
    }
    return levels;
  }

  private static long stepOf(Value step) {
    return Arith.intValue(step) instanceof Long known && known > 0 ? known : 0;
  }
}
