package dev.heddle.dialects.async;

import dev.heddle.ir.TypeConstraint;
import dev.heddle.ir.type.Type;

/** An async token or an async value. */
final class TokenOrValue extends TypeConstraint {
  TokenOrValue() {
    super("an async token or value");
  }

  @Override
  public boolean accepts(Type type) {
    return type instanceof TokenType || type instanceof ValueType;
  }
}
