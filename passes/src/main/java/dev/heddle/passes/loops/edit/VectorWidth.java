package dev.heddle.passes.loops.edit;

import dev.heddle.ir.pass.PassOption;
import dev.heddle.ir.pass.PassOptions;
import dev.heddle.passes.simd.SimdTarget;

/** The pass option that says which machine to plan for. */
public final class VectorWidth {
  public static final PassOption OPTION =
      new PassOption("width", "256", "The bits in a vector register, or 0 for no vectors.");

  private VectorWidth() {}

  public static SimdTarget in(PassOptions options) {
    return new SimdTarget(Math.clamp(options.number(OPTION), -1, Integer.MAX_VALUE));
  }

  /** The vector registers that loop-carried values may take, which leaves some for the rest. */
  public static int accumulators(SimdTarget target) {
    return target.width() >= 512 ? 16 : 8;
  }
}
