package dev.heddle.dialects.llvm;

import dev.heddle.ir.OpState;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.ArrayAttr;
import dev.heddle.ir.attr.DenseArrayAttr;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.text.Directive;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Slot;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The optional {@code ["tag"(%a, %b : t1, t2), ...]} of a {@link Bundled} op. */
final class Bundles implements Directive {
  /** What the text says. */
  record Parsed(
      List<OperandName> names, List<Type> types, DenseArrayAttr sizes, @Nullable ArrayAttr tags) {
    void addTo(Parser parser, OpState state) {
      state.operands(parser.resolve(names, types, parser.offset())).attribute(Bundled.SIZES, sizes);
      if (tags != null) {
        state.attribute(Bundled.TAGS, tags);
      }
    }
  }

  static Parsed read(Parser parser) {
    List<OperandName> names = new ArrayList<>();
    List<Type> types = new ArrayList<>();
    List<Attribute> tags = new ArrayList<>();
    IntStream.Builder sizes = IntStream.builder();
    for (boolean more =
            parser.at(Token.L_SQUARE) && parser.beginList(Token.L_SQUARE, Token.R_SQUARE);
        more;
        more = parser.continueList(Token.R_SQUARE)) {
      tags.add(StringAttr.of(parser.string()));
      parser.expect(Token.L_PAREN);
      List<OperandName> own = parser.operands();
      if (!own.isEmpty()) {
        parser.expect(Token.COLON);
        types.addAll(parser.types());
      }
      names.addAll(own);
      sizes.add(own.size());
      if (names.size() != types.size()) {
        throw parser.error("a bundle needs one type for each operand");
      }
      parser.expect(Token.R_PAREN);
    }
    return new Parsed(
        names,
        types,
        DenseArrayAttr.ofInts(sizes.build().toArray()),
        tags.isEmpty() ? null : ArrayAttr.of(tags));
  }

  static List<Bundled.Bundle> split(List<Value> operands, long[] sizes, ArrayAttr tags) {
    List<Bundled.Bundle> bundles = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < sizes.length; i++) {
      int end = start + (int) sizes[i];
      bundles.add(
          new Bundled.Bundle(((StringAttr) tags.get(i)).value(), operands.subList(start, end)));
      start = end;
    }
    return bundles;
  }

  static void write(Printer printer, List<Bundled.Bundle> bundles) {
    for (int i = 0; i < bundles.size(); i++) {
      Bundled.Bundle bundle = bundles.get(i);
      printer.text(i == 0 ? " [" : ", ").quoted(bundle.tag()).text('(');
      if (!bundle.operands().isEmpty()) {
        printer.typedValues(bundle.operands());
      }
      printer.text(i == bundles.size() - 1 ? ")]" : ")");
    }
  }

  @Override
  public void parse(Parser parser, List<Slot> slots) {
    Parsed parsed = read(parser);
    slots.get(0).setOperandNames(parsed.names());
    slots.get(0).setTypes(parsed.types());
    slots.get(1).setAttribute(parsed.sizes());
    slots.get(2).setAttribute(parsed.tags());
  }

  @Override
  public void print(Printer printer, List<Slot> slots) {
    if (slots.get(1).attribute() instanceof DenseArrayAttr sizes
        && slots.get(2).attribute() instanceof ArrayAttr tags) {
      write(printer, split(slots.get(0).values(), sizes.toLongs(), tags));
    }
  }
}
