package dev.heddle.ir.type;

/** A sink that collects text without aliases, for messages and {@code toString}. */
public final class StringSink implements TextSink {
  private final StringBuilder text = new StringBuilder();

  @Override
  public TextSink text(String more) {
    text.append(more);
    return this;
  }

  @Override
  public TextSink text(char character) {
    text.append(character);
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
