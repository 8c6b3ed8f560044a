package dev.heddle.dialects.affine;

import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.affine.AffineWriter;
import dev.heddle.ir.text.OperandName;
import dev.heddle.ir.text.Parser;
import dev.heddle.ir.text.Printer;
import dev.heddle.ir.text.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An affine map that is written as expressions over values, such as {@code %i + symbol(%n)}. */
final class InlineMap {
  private final Parser parser;
  private final List<AffineExpr> results = new ArrayList<>();
  private final Inputs dims = new Inputs();
  private final Inputs symbols = new Inputs();

  /** Within one list of expressions, a value keeps the role in which it first appears. */
  private final Map<String, AffineExpr> roles = new HashMap<>();

  private final Supplier<@Nullable AffineExpr> leaves =
      new Supplier<>() {
        @Override
        public @Nullable AffineExpr get() {
          return readLeaf();
        }
      };

  InlineMap(Parser parser) {
    this.parser = parser;
  }

  static InlineMap subscripts(Parser parser) {
    InlineMap subscripts = new InlineMap(parser);
    subscripts.readList(Token.L_SQUARE, Token.R_SQUARE);
    return subscripts;
  }

  /** Appends a bracketed list of results, and returns their number. */
  int readList(Token open, Token close) {
    roles.clear();
    int before = results.size();
    for (boolean more = parser.beginList(open, close); more; more = parser.continueList(close)) {
      results.add(parser.affineExpr(leaves));
    }
    return results.size() - before;
  }

  /** Appends one result. */
  void readResult() {
    roles.clear();
    results.add(parser.affineExpr(leaves));
  }

  private @Nullable AffineExpr readLeaf() {
    boolean symbol = parser.acceptKeyword("symbol");
    if (!symbol && !parser.atOperand()) {
      return null;
    }
    if (symbol) {
      parser.expect(Token.L_PAREN);
    }
    OperandName name = parser.operand();
    if (symbol) {
      parser.expect(Token.R_PAREN);
    }
    AffineExpr leaf = roles.get(name.toString());
    if (leaf == null) {
      leaf =
          symbol
              ? AffineExpr.symbol(symbols.positionOf(name))
              : AffineExpr.dim(dims.positionOf(name));
      roles.put(name.toString(), leaf);
    }
    return leaf;
  }

  AffineMap map() {
    return AffineMap.of(dims.names.size(), symbols.names.size(), results);
  }

  List<OperandName> operands() {
    List<OperandName> operands = new ArrayList<>(dims.names);
    operands.addAll(symbols.names);
    return operands;
  }

  static void writeSubscripts(Printer printer, AppliedMap applied) {
    write(printer.text('['), applied);
    printer.text(']');
  }

  /** Writes the results with commas between them. */
  static void write(Printer printer, AppliedMap applied) {
    AffineWriter writer =
        new AffineWriter() {
          @Override
          protected void text(String text) {
            printer.text(text);
          }

          @Override
          protected void leaf(AffineExpr leaf) {
            boolean symbol = leaf instanceof AffineExpr.Symbol;
            printer
                .text(symbol ? "symbol(" : "")
                .value(applied.operand(leaf))
                .text(symbol ? ")" : "");
          }
        };
    for (int i = 0; i < applied.map().resultCount(); i++) {
      printer.text(i == 0 ? "" : ", ");
      writer.write(applied.map().result(i));
    }
  }

  /** The distinct values that stand for dimensions, or for symbols. */
  private static final class Inputs {
    final List<OperandName> names = new ArrayList<>();
    private final Map<String, Integer> positions = new HashMap<>();

    int positionOf(OperandName name) {
      Integer known = positions.putIfAbsent(name.toString(), names.size());
      if (known != null) {
        return known;
      }
      names.add(name);
      return names.size() - 1;
    }
  }
}
