package dev.heddle.passes.split;

import dev.heddle.ir.Operation;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.trait.FunctionLike;
import dev.heddle.passes.outline.Outliner;
import java.util.List;
import java.util.function.Predicate;

/** Splits each function, already lowered to blocks and branches, that is too large for a method. */
public final class SplitFunctions implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "split-functions",
          "Cuts large functions without nested regions into parts that the JIT will compile.",
          () -> new SplitFunctions(_ -> false));

  /** With more parts than this, the code that calls them is too large in its turn. */
  private static final int MAX_PARTS = 128;

  private final Predicate<FunctionLike> fitsAnyway;

  /** The test gives a second opinion on the functions that look too large by their weight. */
  public SplitFunctions(Predicate<FunctionLike> fitsAnyway) {
    this.fitsAnyway = fitsAnyway;
  }

  @Override
  public boolean run(Operation module) {
    List<FunctionLike> large = module.collect(FunctionLike.class);
    large.removeIf(
        function -> Weights.of(function.body()) <= Weights.METHOD || fitsAnyway.test(function));
    Outliner outliner = new Outliner(module);
    for (FunctionLike function : large) {
      function
          .body()
          .walk(
              op ->
                  op.require(
                      op.regionCount() == 0,
                      "must be lowered to branches before its function is split"));
      int parts;
      do {
        parts = new Partition(function, outliner).run();
      } while (parts > MAX_PARTS
          && Weights.of(function.body().entry()) < Weights.of(function.body()) / 2);
    }
    return !large.isEmpty();
  }
}
