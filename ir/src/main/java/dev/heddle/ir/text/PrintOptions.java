package dev.heddle.ir.text;

/**
 * How IR is printed.
 *
 * @param generic whether every op takes the generic form, which also suits IR that does not verify
 * @param locations whether ops and block arguments show their {@code loc(...)}
 * @param aliases whether maps, sets and locations are named at the top of the file
 */
public record PrintOptions(boolean generic, boolean locations, boolean aliases) {
  public static final PrintOptions DEFAULT = new PrintOptions(false, false, true);
}
