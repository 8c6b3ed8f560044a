package dev.heddle.dialects.affine;

import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.DenseElementsAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.AffineMapAttr;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.RankedTensorType;
import java.util.ArrayList;
import java.util.List;

/**
 * The lower or the upper bounds of a parallel loop: one map, whose results are dealt out in groups.
 */
record GroupedBounds(AppliedMap applied, DenseElementsAttr groups) {
  /** The results from which each dimension takes its bound. */
  List<AppliedMap> split() {
    List<AppliedMap> bounds = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < groups.size(); i++) {
      int end = start + (int) groups.bits(i);
      bounds.add(applied.withResults(applied.results().subList(start, end)));
      start = end;
    }
    return bounds;
  }

  void verify(Operation op, int rank) {
    op.require(
        groups.type().elementType() == IntegerType.I32 && groups.size() == rank,
        "needs a lower bound, an upper bound and a step for each induction variable");
    long total = 0;
    for (int i = 0; i < rank; i++) {
      op.require(groups.bits(i) > 0, "needs at least one expression in each bound");
      total += groups.bits(i);
    }
    op.require(
        total == applied.map().resultCount(), "needs groups that cover the results of its maps");
    applied.verifyOperandCount(op);
  }

  /** Reads {@code (0, max(%i, 1))} into the attributes that begin with {@code name}. */
  static List<OperandName> parse(Parser parser, OpState state, String name, Extreme extreme) {
    InlineMap bounds = new InlineMap(parser);
    List<IntegerAttr> sizes = new ArrayList<>();
    for (boolean more = parser.beginList(Token.L_PAREN, Token.R_PAREN);
        more;
        more = parser.continueList(Token.R_PAREN)) {
      if (parser.acceptKeyword(extreme.keyword())) {
        sizes.add(IntegerAttr.i32(bounds.readList(Token.L_PAREN, Token.R_PAREN)));
      } else {
        bounds.readResult();
        sizes.add(IntegerAttr.i32(1));
      }
    }
    state.attribute(name + "Map", AffineMapAttr.of(bounds.map()));
    state.attribute(
        name + "Groups",
        DenseElementsAttr.of(
            RankedTensorType.of(new long[] {sizes.size()}, IntegerType.I32), sizes));
    return bounds.operands();
  }

  void print(Printer printer, Extreme extreme) {
    printer
        .text('(')
        .commaSeparated(
            split(),
            bound -> {
              boolean several = bound.map().resultCount() > 1;
              InlineMap.write(printer.text(several ? extreme.keyword() + "(" : ""), bound);
              printer.text(several ? ")" : "");
            })
        .text(')');
  }
}
