package dev.heddle.dialects.async;

import dev.heddle.ir.OpState;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Region;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.text.Argument;
import dev.heddle.ir.text.CustomSyntax;
import dev.heddle.ir.text.NamesValues;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.trait.AllocationScope;
import dev.heddle.ir.trait.RecursiveEffects;
import dev.heddle.ir.trait.SingleBlock;
import dev.heddle.ir.type.NoneType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts a task, which runs its body once its dependencies and operands are ready. */
@Op(name = "execute")
public abstract class Execute extends Operation
    implements SingleBlock, RecursiveEffects, CustomSyntax, AllocationScope, NamesValues {
  @Operand(TokenType.class)
  public abstract List<Value> dependencies();

  /** The async values whose contents the body takes as its arguments. */
  @Operand(ValueType.class)
  public abstract List<Value> bodyOperands();

  @Result(TokenType.class)
  public abstract Value token();

  @Result(ValueType.class)
  public abstract List<Value> bodyResults();

  public abstract Region body();

  public abstract void setDependencies(List<Value> tokens);

  public abstract void setBodyOperands(List<Value> values);

  @Override
  public @Nullable String resultName(int index) {
    return switch (index) {
      case 0 -> "token";
      case 1 -> "bodyResults";
      default -> null;
    };
  }

  @Override
  protected void verify() {
    require(body().hasOneBlock(), "needs a body of one block");
  }

  @Override
  protected void verifyRegions() {
    if (!(body().entry().last() instanceof AsyncYield exit)) {
      throw error("needs its body to end in 'async.yield'");
    }
    List<Type> given = ValueType.contentsOf(Value.typesOf(bodyOperands()));
    if (!given.equals(body().entry().argumentTypes())) {
      throw error(
          "passes " + given + " to its body, which takes " + body().entry().argumentTypes());
    }
    List<Type> promised = ValueType.contentsOf(resultTypes());
    if (!promised.equals(Value.typesOf(exit.values()))) {
      throw error("promises " + promised + ", but its body yields " + Value.typesOf(exit.values()));
    }
  }

  @Override
  public void parse(Parser parser, OpState state) {
    List<OperandName> tokens =
        parser.at(Token.L_SQUARE) ? parser.operands(Token.L_SQUARE, Token.R_SQUARE) : List.of();
    state.operands(parser.resolve(tokens, TokenType.TOKEN));
    List<Value> values = new ArrayList<>();
    List<Argument> arguments = new ArrayList<>();
    if (parser.at(Token.L_PAREN)) {
      parser.delimited(Token.L_PAREN, Token.R_PAREN, () -> parseOperand(parser, values, arguments));
    }
    state.operands(values).result(TokenType.TOKEN).results(parser.arrowTypes());
    parser.attrDictWithKeyword(state);
    state.region(parser.region(arguments));
  }

  private static void parseOperand(Parser parser, List<Value> values, List<Argument> arguments) {
    OperandName name = parser.operand();
    parser.expectKeyword("as");
    Argument argument = parser.argument(NoneType.NONE);
    parser.expect(Token.COLON);
    ValueType type = parser.type(ValueType.class, "an async value type");
    values.add(parser.resolve(name, type));
    arguments.add(argument.withType(type.content()));
  }

  @Override
  public void print(Printer printer) {
    if (!dependencies().isEmpty()) {
      printer.text(" [").values(dependencies()).text(']');
    }
    List<Value> values = bodyOperands();
    for (int i = 0; i < values.size(); i++) {
      printer.text(i == 0 ? " (" : ", ").value(values.get(i)).text(" as ");
      printer.value(body().entry().argument(i)).text(": ").type(values.get(i).type());
    }
    printer.text(values.isEmpty() ? "" : ")").arrowTypes(Value.typesOf(bodyResults()));
    printer.attrDictWithKeyword(this).text(' ').region(body(), false, true);
  }
}
