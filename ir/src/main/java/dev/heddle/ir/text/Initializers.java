package dev.heddle.ir.text;

import dev.heddle.ir.Value;
import dev.heddle.ir.type.NoneType;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The list {@code (%argument = %operand, ...)}, which starts the values that a loop carries. */
public record Initializers(List<Argument> untyped, List<OperandName> operands) {
  public static final Initializers NONE = new Initializers(List.of(), List.of());

  public static Initializers parse(Parser parser) {
    Initializers list = new Initializers(new ArrayList<>(), new ArrayList<>());
    for (boolean more = parser.beginList(Token.L_PAREN, Token.R_PAREN);
        more;
        more = parser.continueList(Token.R_PAREN)) {
      list.untyped.add(parser.argument(NoneType.NONE));
      parser.expect(Token.EQUAL);
      list.operands.add(parser.operand());
    }
    return list;
  }

  /** Writes the prefix and the list, unless that is empty. */
  public static void print(
      Printer printer, String prefix, List<Value> arguments, List<Value> operands) {
    for (int i = 0; i < operands.size(); i++) {
      (i == 0 ? printer.text(prefix).text('(') : printer.text(", ")).value(arguments.get(i));
      printer.text(" = ").value(operands.get(i));
    }
    printer.text(operands.isEmpty() ? "" : ")");
  }

  /** Returns the block arguments: {@code leading}, and then these with one type each. */
  public List<Argument> arguments(List<Argument> leading, List<Type> types) {
    List<Argument> all = new ArrayList<>(leading);
    for (int i = 0; i < untyped.size(); i++) {
      all.add(untyped.get(i).withType(types.get(i)));
    }
    return all;
  }
}
