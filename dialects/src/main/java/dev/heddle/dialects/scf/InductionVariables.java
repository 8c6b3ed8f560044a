package dev.heddle.dialects.scf;

import dev.heddle.ir.text.Parser;

/** The list {@code (%i, %j)} with which a loop over several dimensions begins. */
final class InductionVariables {
  private InductionVariables() {}

  /** Checks the length of the list of bounds or steps that was read from {@code start}. */
  static void requireRank(Parser parser, int start, int rank, int found) {
    if (found != rank) {
      throw parser.error(
          start, "found " + found + " values here, but " + rank + " induction variables");
    }
  }
}
