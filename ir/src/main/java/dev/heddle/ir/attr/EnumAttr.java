package dev.heddle.ir.attr;

import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.DialectSymbol;
import dev.heddle.ir.type.TextSink;

/**
 * Makes each constant of a Java enum a dialect attribute, such as {@code #vector.kind<add>}. The
 * enum supplies {@link #dialectName} and {@link #mnemonic}.
 */
public interface EnumAttr extends Attribute, DialectSymbol, Keyword {
  @Override
  default void printBody(TextSink out) {
    if (hasBracketedBody()) {
      out.text('<').keywordOrString(keyword()).text('>');
    } else {
      out.keywordOrString(keyword());
    }
  }

  @Override
  default void print(TextSink out) {
    printQualified('#', out);
  }
}
