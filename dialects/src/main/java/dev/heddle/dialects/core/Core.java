package dev.heddle.dialects.core;

import dev.heddle.ir.decl.DefinesDialect;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.DialectSyntax;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** The {@code core} dialect, with a static builder for each of its ops. */
@DefinesDialect("core")
public final class Core extends CoreOps implements DialectSyntax {
  Core() {}

  @Override
  public @Nullable Type parseType(String mnemonic, AttributeParser parser) {
    return mnemonic.equals(FrameType.FRAME.mnemonic()) ? FrameType.FRAME : null;
  }

  @Override
  public @Nullable Attribute parseAttribute(String mnemonic, AttributeParser parser) {
    return mnemonic.equals(Storage.MNEMONIC) ? parser.enumBody(Storage.values()) : null;
  }
}
