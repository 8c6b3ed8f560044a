package dev.heddle.dialects.affine;

import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.AffineMapAttr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The syntax {@code #map(%i, %j)[%n]}. Its arguments are the map and the operands. */
final class MapOperands implements Directive {
  @Override
  public void parse(Parser parser, List<Slot> slots) {
    int start = parser.offset();
    if (!(parser.attribute() instanceof AffineMapAttr given)) {
      throw parser.error(start, "expected an affine map");
    }
    AffineMap map = given.value();
    slots.get(0).setAttribute(given);
    slots.get(1).setOperandNames(readOperands(parser, map.dimCount(), map.symbolCount()));
  }

  /** Reads {@code (dimensions)}, and then {@code [symbols]} if they are there. */
  static List<OperandName> readOperands(Parser parser, int dimCount, int symbolCount) {
    int start = parser.offset();
    List<OperandName> names = new ArrayList<>(parser.operands(Token.L_PAREN, Token.R_PAREN));
    List<OperandName> symbols =
        parser.at(Token.L_SQUARE) ? parser.operands(Token.L_SQUARE, Token.R_SQUARE) : List.of();
    if (names.size() != dimCount || symbols.size() != symbolCount) {
      throw parser.error(
          start,
          "found "
              + names.size()
              + " dimensions and "
              + symbols.size()
              + " symbols, but needs "
              + dimCount
              + " and "
              + symbolCount);
    }
    names.addAll(symbols);
    return names;
  }

  @Override
  public void print(Printer printer, List<Slot> slots) {
    write(printer, applied(slots));
  }

  static AppliedMap applied(List<Slot> slots) {
    return new AppliedMap(
        ((AffineMapAttr) Objects.requireNonNull(slots.get(0).attribute())).value(),
        slots.get(1).values());
  }

  static void write(Printer printer, AppliedMap applied) {
    writeOperands(printer.attribute(AffineMapAttr.of(applied.map())), applied);
  }

  static void writeOperands(Printer printer, AppliedMap applied) {
    printer.text('(').values(applied.dims()).text(')');
    if (!applied.symbols().isEmpty()) {
      printer.text('[').values(applied.symbols()).text(']');
    }
  }
}
