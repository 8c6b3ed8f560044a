package dev.heddle.ir.text;

/**
 * How IR is printed.
 *
 * @param generic whether every op takes the generic form, which also suits IR that does not verify
 * @param locations whether ops and block arguments show their {@code loc(...)}
 * @param wholeFile whether the text gets aliases, resources and a final newline
 * @param maxElements the most elements that a constant may have without being elided
 */
public record PrintOptions(
    boolean generic, boolean locations, boolean wholeFile, long maxElements) {
  public static final PrintOptions DEFAULT = new PrintOptions(false, false, true, Long.MAX_VALUE);

  /** These options for text that stands alone, with everything spelt out where it is used. */
  public PrintOptions local() {
    return new PrintOptions(generic, locations, false, maxElements);
  }
}
