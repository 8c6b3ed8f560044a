package dev.heddle.ir.pass;

import dev.heddle.ir.Operation;

/** A pass that was made from its definition, and is reported under that name. */
record NamedPass(PassDefinition definition, Pass pass) implements Pass {
  /** What to call any pass in a report, as in {@code CSE (cse)}. */
  static String titleOf(Pass pass) {
    return pass instanceof NamedPass named
        ? named.definition.title() + " (" + named.definition.name() + ")"
        : pass.getClass().getSimpleName();
  }

  @Override
  public boolean run(Operation root) {
    return pass.run(root);
  }
}
