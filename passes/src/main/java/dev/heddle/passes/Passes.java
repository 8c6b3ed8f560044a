package dev.heddle.passes;

import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.passes.general.Canonicalize;
import dev.heddle.passes.general.Cse;
import dev.heddle.passes.scf.ConvertScfToCf;
import dev.heddle.passes.scf.ForallToParallel;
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
    all.add(ConvertScfToCf.DEFINITION);
    all.add(ForallToParallel.DEFINITION);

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
