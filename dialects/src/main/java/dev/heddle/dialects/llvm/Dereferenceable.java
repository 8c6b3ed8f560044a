package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.attr.Metadata;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import java.util.List;

/** The {@code <bytes = 8>} that says how much can be read through a pointer. */
final class Dereferenceable implements Directive {
  @Override
  public void parse(Parser parser, List<Slot> slots) {
    slots.getFirst().setAttribute(parser.attributeBody("llvm.dereferenceable"));
  }

  @Override
  public void print(Printer printer, List<Slot> slots) {
    if (slots.getFirst().attribute() instanceof Metadata metadata) {
      metadata.printBody(printer);
    }
  }
}
