package dev.heddle.dialects.async;

import dev.heddle.ir.type.DialectType;

/** The type of a signal that some work has finished or failed. */
public final class TokenType extends DialectType {
  public static final TokenType TOKEN = new TokenType();

  private TokenType() {
    super("async", "token");
  }
}
