package dev.heddle.dialects.llvm;

import dev.heddle.dialects.llvm.attr.LlvmOverflow;
import dev.heddle.ir.Operation;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import java.util.List;

/** The optional {@code overflow<nsw, nuw>} of an op that stores those flags as a number. */
final class OverflowFlags implements Directive {
  static void verify(Operation op, long flags) {
    op.require((flags & ~(long) LlvmOverflow.SYNTAX.allBits()) == 0, "has unknown overflow flags");
  }

  @Override
  public void parse(Parser parser, List<Slot> slots) {
    if (parser.acceptKeyword("overflow")) {
      slots.getFirst().setAttribute(IntegerAttr.i32(parser.flagsBody(LlvmOverflow.SYNTAX)));
    }
  }

  @Override
  public void print(Printer printer, List<Slot> slots) {
    if (slots.getFirst().attribute() instanceof IntegerAttr flags) {
      LlvmOverflow.of((int) flags.value()).printBody(printer.text(" overflow"));
    }
  }
}
