package dev.heddle.dialects.async;

import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.text.Token;
import java.util.List;

/** The type of an async value, which is printed as {@code <f32>} and may be written in full. */
final class Storage implements Directive {
  @Override
  public void parse(Parser parser, List<Slot> slots) {
    ValueType type =
        parser.at(Token.LESS)
            ? ValueType.parseBody(parser)
            : parser.type(ValueType.class, "an async value type");
    slots.getFirst().setTypes(List.of(type));
  }

  @Override
  public void print(Printer printer, List<Slot> slots) {
    ((ValueType) slots.getFirst().types().getFirst()).printBody(printer);
  }
}
