package dev.heddle.ir.pass;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A pass as the command line and pipelines know it.
 *
 * @param name the flag, without its dashes
 * @param summary one sentence for help and the reference
 */
public record PassDefinition(
    String name, String summary, List<PassOption> options, Function<PassOptions, Pass> factory) {
  /** Defines a pass that has no options. */
  public static PassDefinition of(String name, String summary, Supplier<Pass> factory) {
    return new PassDefinition(name, summary, List.of(), options -> factory.get());
  }
}
