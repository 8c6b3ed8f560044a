package dev.heddle.opgen;

/** Java source text that indents itself by its braces. */
final class Lines {
  private final StringBuilder text = new StringBuilder();
  private int depth;

  /** Adds one line, made of the given pieces. */
  Lines add(Object... pieces) {
    StringBuilder joined = new StringBuilder();
    for (Object piece : pieces) {
      joined.append(piece);
    }
    String line = joined.toString();
    depth -= line.startsWith("}") ? 1 : 0;
    text.append(line.isEmpty() ? "" : "  ".repeat(depth)).append(line).append('\n');
    depth += line.endsWith("{") ? 1 : 0;
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
