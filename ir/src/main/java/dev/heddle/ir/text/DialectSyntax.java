package dev.heddle.ir.text;

import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * Reads the types and attributes of one dialect. The parser stands just after the mnemonic, in both
 * {@code !d.m<...>} and {@code !d<m<...>>}. A method returns null for a mnemonic it does not know,
 * and may let a factory's {@link IllegalArgumentException} through.
 */
public interface DialectSyntax {
  default @Nullable Type parseType(String mnemonic, AttributeParser parser) {
    return null;
  }

  /** Whether MLIR has a type of this name that is not defined here, and so can pass through. */
  default boolean omitsType(String mnemonic) {
    return false;
  }

  default @Nullable Attribute parseAttribute(String mnemonic, AttributeParser parser) {
    return null;
  }
}
