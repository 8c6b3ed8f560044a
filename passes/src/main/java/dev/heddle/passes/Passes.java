package dev.heddle.passes;

import dev.heddle.ir.pass.PassDefinition;
import java.util.ArrayList;
import java.util.List;

/** Every pass that {@code heddle opt} can run by name. */
public final class Passes {
  private Passes() {}

  public static List<PassDefinition> all() {
    List<PassDefinition> all = new ArrayList<>();
    // General clean-ups.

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
