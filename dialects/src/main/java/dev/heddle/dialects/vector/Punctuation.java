package dev.heddle.dialects.vector;

import dev.heddle.ir.attr.EnumAttr;
import dev.heddle.ir.decl.Prefix;

/** What {@code vector.print} writes after its operand. */
@Prefix("vector.punctuation")
public enum Punctuation implements EnumAttr {
  NO_PUNCTUATION(""),
  NEWLINE("\n"),
  COMMA(", "),
  OPEN("( "),
  CLOSE(" )");

  private final String text;

  Punctuation(String text) {
    this.text = text;
  }

  /** Returns the characters that are written. */
  public String text() {
    return text;
  }

  @Override
  public String dialectName() {
    return "vector";
  }

  @Override
  public String mnemonic() {
    return "punctuation";
  }
}
