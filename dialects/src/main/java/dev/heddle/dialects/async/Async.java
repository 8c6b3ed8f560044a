package dev.heddle.dialects.async;

import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.DialectSyntax;
import dev.heddle.ir.trait.InliningRules;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The {@code async} dialect, with a static builder for each of its ops. */
@DefinesDialect("async")
public final class Async extends AsyncOps implements DialectSyntax, InliningRules {
  Async() {}

  @Override
  public @Nullable Type parseType(String mnemonic, AttributeParser parser) {
    return switch (mnemonic) {
      case "token" -> TokenType.TOKEN;
      case "group" -> GroupType.GROUP;
      case "value" -> ValueType.parseBody(parser);
      case "coro.id" -> Coro.IdType.ID;
      case "coro.handle" -> Coro.HandleType.HANDLE;
      case "coro.state" -> Coro.StateType.STATE;
      default -> null;
    };
  }

  /** Upstream inlines neither async operations nor into them. */
  @Override
  public boolean isOptIn() {
    return true;
  }
}
