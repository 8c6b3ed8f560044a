package dev.heddle.passes;

import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.passes.general.Canonicalize;
import dev.heddle.passes.general.Cse;
import java.util.ArrayList;
import java.util.List;

/** Every pass that {@code heddle opt} can run by name. */
public final class Passes {
  private Passes() {}

  public static List<PassDefinition> all() {
    List<PassDefinition> all = new ArrayList<>();
    // General clean-ups.
    all.add(Canonicalize.DEFINITION);
    all.add(Cse.DEFINITION);

    // Structured control flow.

    // Affine and linalg.

    // Scalar arithmetic.

    // Vectors.

    // Vectors on the JVM.

    // Memory.

    // Loops.

    // Tasks.

    return all;
  }
}
