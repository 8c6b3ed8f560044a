package dev.heddle.dialects.cf;

import dev.heddle.ir.OpState;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.rewrite.Canonicalizable;
import dev.heddle.ir.rewrite.Rewriter;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.IntegerType;
import java.util.ArrayList;
import java.util.List;

/** Continues at the block of the case that equals an integer, or else at a default block. */
@Op(name = "switch")
public abstract class Switch extends MultiwayBranch implements Canonicalizable {
  @Override
  public void parse(Parser parser, OpState state) {
    OperandName name = parser.operand();
    parser.expect(Token.COLON);
    Value flag = parser.resolve(name, parser.type(IntegerType.class, "an integer type"));
    parser.expect(Token.COMMA);
    parser.expect(Token.L_SQUARE);
    parser.expectKeyword("default");
    parser.expect(Token.COLON);
    Edge otherwise = parseEdge(parser);
    List<IntegerAttr> values = new ArrayList<>();
    List<Edge> cases = new ArrayList<>();
    while (parser.continueList(Token.R_SQUARE)) {
      parseCase(parser, flag.type(), values, cases);
    }
    fill(state, flag, otherwise, values, cases);
    parser.attrDict(state);
  }

  @Override
  public void print(Printer printer) {
    printer.text(' ').typedValues(List.of(flag())).text(", [").newline();
    printer.text("  default: ").successor(defaultDest(), defaultArguments());
    List<IntegerAttr> values = caseValues();
    List<Edge> cases = cases();
    for (int i = 0; i < cases.size(); i++) {
      printer.text(',').newline().text("  " + values.get(i).unsignedBigValue() + ": ");
      printer.successor(cases.get(i).target(), cases.get(i).arguments());
    }
    if (!cases.isEmpty()) {
      printer.newline();
    }
    printer.text(']').attrDict(this, VALUES, SEGMENTS);
  }

  @Override
  public boolean canonicalize(Rewriter rewriter) {
    return SwitchPatterns.canonicalize(this, rewriter);
  }
}
