package dev.heddle.dialects.async;

import dev.heddle.ir.TypeConstraint;
import dev.heddle.ir.type.Type;

/** An async token, value or group. */
final class Awaitable extends TypeConstraint {
  Awaitable() {
    super("an async token, value or group");
  }

  @Override
  public boolean accepts(Type type) {
    return type instanceof TokenType || type instanceof ValueType || type instanceof GroupType;
  }
}
