package dev.heddle.ir.attr;

import dev.heddle.ir.type.DialectSymbol;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;
import org.jspecify.annotations.Nullable;

/**
 * The base of a dialect's attributes. A subclass passes on its name and parameters, overrides
 * {@link #printBody} if it has any, and has a factory that returns {@code unique(new
 * Subclass(...))}.
 */
public abstract class DialectAttr extends UniquedAttr implements DialectSymbol {
  private final String dialectName;
  private final String mnemonic;

  protected DialectAttr(String dialectName, String mnemonic, @Nullable Object... parameters) {
    super(dialectName, mnemonic, parameters);
    this.dialectName = dialectName;
    this.mnemonic = mnemonic;
  }

  @Override
  public final String dialectName() {
    return dialectName;
  }

  @Override
  public final String mnemonic() {
    return mnemonic;
  }

  @Override
  public void printBody(TextSink out) {}

  @Override
  public void print(TextSink out) {
    printQualified('#', out);
  }
}
