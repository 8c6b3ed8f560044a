package dev.heddle.dialects.llvm;

import dev.heddle.dialects.cf.Edge;
import dev.heddle.dialects.cf.MultiwayBranch;
import dev.heddle.ir.OpState;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Continues at the block of the case that equals an integer, or else at a default block. */
@Op(name = "switch")
public abstract class LlvmSwitch extends MultiwayBranch {
  @Override
  @Operand(LlvmConstraints.OneInt.class)
  public abstract Value flag();

  @Attr(value = "branch_weights", bits = 32)
  public abstract Optional<long[]> weights();

  @Override
  protected void verify() {
    super.verify();
    weights().ifPresent(this::verifyWeights);
  }

  @Override
  public void parse(Parser parser, OpState state) {
    OperandName name = parser.operand();
    parser.expect(Token.COLON);
    Type type = parser.type(IntegerType.class, "an integer type");
    parser.expect(Token.COMMA);
    Edge otherwise = parseEdge(parser);
    List<IntegerAttr> values = new ArrayList<>();
    List<Edge> cases = new ArrayList<>();
    parser.delimited(Token.L_SQUARE, Token.R_SQUARE, () -> parseCase(parser, type, values, cases));
    fill(state, parser.resolve(name, type), otherwise, values, cases);
    parser.attrDict(state);
  }

  @Override
  public void print(Printer printer) {
    printer
        .text(' ')
        .typedValues(List.of(flag()))
        .text(", ")
        .successor(defaultDest(), defaultArguments())
        .text(" [");
    List<IntegerAttr> values = caseValues();
    List<Edge> cases = cases();
    for (int i = 0; i < cases.size(); i++) {
      printer.text(i == 0 ? "" : ",").newline().text("  " + values.get(i).bigValue() + ": ");
      printer.successor(cases.get(i).target(), cases.get(i).arguments());
    }
    printer.newline().text(']').attrDict(this, VALUES, SEGMENTS);
  }
}
