package dev.heddle.ir.type;

import org.jspecify.annotations.Nullable;

/**
 * The base of a dialect's types. A subclass passes on its name and parameters, overrides {@link
 * #printBody} if it has any, and has a factory that returns {@code unique(new Subclass(...))}.
 */
public abstract class DialectType extends Type implements DialectSymbol {
  private final String dialectName;
  private final String mnemonic;

  protected DialectType(String dialectName, String mnemonic, @Nullable Object... parameters) {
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
  public final void print(TextSink out) {
    printQualified('!', out);
  }
}
