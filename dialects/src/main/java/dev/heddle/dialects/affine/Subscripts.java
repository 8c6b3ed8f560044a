package dev.heddle.dialects.affine;

import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.type.AffineMapAttr;
import java.util.List;

/** The syntax {@code [%i + 1, symbol(%n)]}. Its arguments are the map and the operands. */
final class Subscripts implements Directive {
  @Override
  public void parse(Parser parser, List<Slot> slots) {
    InlineMap subscripts = InlineMap.subscripts(parser);
    slots.get(0).setAttribute(AffineMapAttr.of(subscripts.map()));
    slots.get(1).setOperandNames(subscripts.operands());
  }

  @Override
  public void print(Printer printer, List<Slot> slots) {
    InlineMap.writeSubscripts(printer, MapOperands.applied(slots));
  }
}
