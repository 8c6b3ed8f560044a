package dev.heddle.dialects.gpu;

import dev.heddle.ir.Value;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.Type;
import java.util.List;

/** The syntax {@code async [%a, %b]} of a {@link StreamOp}; each part is optional. */
final class AsyncDependencies implements Directive {
  @Override
  public void parse(Parser parser, List<Slot> slots) {
    slots.get(0).setTypes(parseToken(parser));
    slots.get(1).setOperandNames(parseDependencies(parser));
  }

  /** Reads {@code async} if it is there, and returns the type of the token that it stands for. */
  static List<Type> parseToken(Parser parser) {
    int start = parser.offset();
    if (!parser.acceptKeyword("async")) {
      return List.of();
    }
    if (!parser.hasNamedResults()) {
      throw parser.error(start, "an op that is marked 'async' must name its token");
    }
    return List.of(GpuTokenType.TOKEN);
  }

  static List<OperandName> parseDependencies(Parser parser) {
    return parser.at(Token.L_SQUARE) ? parser.operands(Token.L_SQUARE, Token.R_SQUARE) : List.of();
  }

  @Override
  public void print(Printer printer, List<Slot> slots) {
    print(printer, !slots.get(0).values().isEmpty(), slots.get(1).values());
  }

  static void print(Printer printer, boolean hasToken, List<Value> dependencies) {
    printer.text(hasToken ? "async" : "");
    if (!dependencies.isEmpty()) {
      printer.text(hasToken ? " [" : "[").values(dependencies).text(']');
    }
  }
}
