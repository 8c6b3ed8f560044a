package dev.heddle.dialects.scf;

import dev.heddle.ir.text.Argument;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.IndexType;
import java.util.ArrayList;
import java.util.List;

/** The list {@code (%i, %j)} with which a loop over several dimensions begins. */
final class InductionVariables {
  private InductionVariables() {}

  static List<Argument> parse(Parser parser) {
    List<Argument> variables = new ArrayList<>();
    for (boolean more = parser.beginList(Token.L_PAREN, Token.R_PAREN);
        more;
        more = parser.continueList(Token.R_PAREN)) {
      variables.add(parser.argument(IndexType.INDEX));
    }
    return variables;
  }

  /** Checks the length of the list of bounds or steps that was read from {@code start}. */
  static void requireRank(Parser parser, int start, int rank, int found) {
    if (found != rank) {
      throw parser.error(
          start, "found " + found + " values here, but " + rank + " induction variables");
    }
  }
}
