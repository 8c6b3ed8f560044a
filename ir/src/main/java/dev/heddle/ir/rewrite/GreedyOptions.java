package dev.heddle.ir.rewrite;

/**
 * How far a {@link GreedyDriver} goes.
 *
 * @param topDown whether a round starts at the first operation rather than the last
 * @param maxRounds the most times that all operations are looked at; negative for no limit
 * @param maxRewrites the most rewrites in one round; negative for no limit
 */
public record GreedyOptions(boolean topDown, Regions regions, long maxRounds, long maxRewrites) {
  public static final GreedyOptions DEFAULTS = new GreedyOptions(true, Regions.NORMAL, 10, -1);

  /** How MLIR's lowerings and expansions run their patterns. */
  public static final GreedyOptions BOTTOM_UP =
      new GreedyOptions(false, Regions.AGGRESSIVE, 10, -1);

  /** What is done to the blocks of a region after each round. */
  public enum Regions {
    /** Nothing. */
    DISABLED,
    /** Unreachable blocks and dead block arguments are removed. */
    NORMAL,
    /** Blocks that do the same are merged as well. */
    AGGRESSIVE
  }
}
