package dev.heddle.dialects.ub;

import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.DialectSyntax;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The {@code ub} dialect, with a static builder for each of its ops. */
@DefinesDialect("ub")
public final class Ub extends UbOps implements DialectSyntax {
  Ub() {}

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return constant == PoisonAttr.POISON ? poison(builder, type) : null;
  }

  @Override
  public @Nullable Attribute parseAttribute(String mnemonic, AttributeParser parser) {
    return mnemonic.equals("poison") ? PoisonAttr.POISON : null;
  }
}
