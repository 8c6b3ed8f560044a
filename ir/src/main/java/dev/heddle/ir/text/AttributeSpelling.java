package dev.heddle.ir.text;

import dev.heddle.ir.AttributeKind;
import dev.heddle.ir.Member;
import dev.heddle.ir.Symbol;
import dev.heddle.ir.attr.DenseArrayAttr;
import dev.heddle.ir.attr.Keyword;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.DialectSymbol;
import dev.heddle.ir.type.NoneType;

/** How a format spells a declared attribute: without the parts that its kind already tells. */
final class AttributeSpelling {
  private AttributeSpelling() {}

  static boolean startsHere(Parser parser, Member member) {
    AttributeKind<?> kind = member.attribute().kind();
    if (kind instanceof AttributeKind.Text) {
      return parser.at(isSymbolName(member) ? Token.AT_ID : Token.STRING);
    }
    if (kind instanceof AttributeKind.Ordinal<?> ordinal) {
      return parser.at(Token.STRING) || atKeywordOf(parser, ordinal.constants());
    }
    if (kind instanceof AttributeKind.Plain<?> plain && plain.prefix() != null) {
      return parser.at(Token.LESS) || parser.at(Token.HASH_ID);
    }
    return kind instanceof AttributeKind.Numbers
        ? parser.at(Token.L_SQUARE)
        : parser.atAttribute() && !parser.at(Token.L_BRACE);
  }

  private static boolean atKeywordOf(Parser parser, Keyword[] keywords) {
    for (Keyword keyword : keywords) {
      if (parser.atKeyword(keyword.keyword())) {
        return true;
      }
    }
    return false;
  }

  static Attribute read(Parser parser, Member member) {
    int start = parser.offset();
    AttributeKind<?> kind = member.attribute().kind();
    Attribute attribute;
    if (kind instanceof AttributeKind.Text) {
      attribute =
          isSymbolName(member)
              ? StringAttr.of(parser.symbolName())
              : parser.attribute(NoneType.NONE);
    } else if (kind instanceof AttributeKind.Number number) {
      attribute = parser.attribute(number.type());
    } else if (kind instanceof AttributeKind.Ordinal<?> ordinal) {
      attribute = readOrdinal(parser, ordinal);
    } else if (kind instanceof AttributeKind.Numbers numbers) {
      attribute = parser.denseArrayBody(numbers.element());
    } else if (kind instanceof AttributeKind.Plain<?> plain
        && plain.prefix() instanceof String prefix
        && !parser.at(Token.HASH_ID)) {
      attribute = parser.attributeBody(prefix);
    } else {
      attribute = parser.attribute();
    }
    if (!kind.accepts(attribute)) {
      throw parser.error(start, "expected " + kind.description());
    }
    return attribute;
  }

  private static <E extends Enum<E> & Keyword> Attribute readOrdinal(
      Parser parser, AttributeKind.Ordinal<E> kind) {
    return kind.encode(parser.keyword(kind.constants()));
  }

  static void write(Printer printer, Member member, Attribute attribute) {
    AttributeKind<?> kind = member.attribute().kind();
    if (isSymbolName(member)) {
      printer.symbolName(((StringAttr) attribute).value());
    } else if (kind instanceof AttributeKind.Number || kind instanceof AttributeKind.Text) {
      printer.attributeWithoutType(attribute);
    } else if (kind instanceof AttributeKind.Ordinal<?> ordinal) {
      printer.keywordOrString(ordinal.decode(attribute).keyword());
    } else if (kind instanceof AttributeKind.Numbers) {
      ((DenseArrayAttr) attribute).printBody(printer);
    } else if (kind instanceof AttributeKind.Plain<?> plain && plain.prefix() != null) {
      DialectSymbol symbol = (DialectSymbol) attribute;
      // Upstream sets a bare keyword off with a second space.
      symbol.printBody(printer.text(symbol.hasBracketedBody() ? "" : " "));
    } else {
      printer.attribute(attribute);
    }
  }

  private static boolean isSymbolName(Member member) {
    return member.attributeName().equals(Symbol.NAME);
  }
}
