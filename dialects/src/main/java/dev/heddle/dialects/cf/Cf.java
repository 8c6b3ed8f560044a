package dev.heddle.dialects.cf;

import dev.heddle.ir.Builder;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.DefinesDialect;
import java.util.List;

/** The {@code cf} dialect, with a static builder for each of its ops. */
@DefinesDialect("cf")
public final class Cf extends CfOps {
  Cf() {}

  public static Branch br(Builder builder, Edge edge) {
    return br(builder, edge.arguments(), edge.target());
  }

  public static CondBranch condBr(Builder builder, Value condition, Edge whenTrue, Edge whenFalse) {
    return condBr(
        builder,
        condition,
        whenTrue.arguments(),
        whenFalse.arguments(),
        whenTrue.target(),
        whenFalse.target());
  }

  /**
   * Builds a {@link Switch} that takes each of {@code cases} for the value at the same position.
   */
  public static Switch switchOp(
      Builder builder, Value flag, Edge otherwise, List<IntegerAttr> values, List<Edge> cases) {
    OpState state = new OpState(SwitchImpl.INFO, builder.location());
    Switch.fill(state, flag, otherwise, values, cases);
    return builder.insert((Switch) state.create());
  }
}
