package dev.heddle.dialects.linalg;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.DialectSyntax;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The {@code linalg} dialect, with a static builder for each of its ops. */
@DefinesDialect("linalg")
public final class Linalg extends LinalgOps implements DialectSyntax {
  Linalg() {}

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.dialect().materialize(builder, constant, type);
  }

  @Override
  public @Nullable Attribute parseAttribute(String mnemonic, AttributeParser parser) {
    return switch (mnemonic) {
      case "iterator_type" -> parser.enumBody(IteratorType.values());
      case "type_fn" -> parser.enumBody(ElementCast.values());
      default -> null;
    };
  }
}
