package dev.heddle.runtime.io;

import dev.heddle.runtime.number.Int128;

/** {@code vector.print}: each call writes a value and the punctuation after it in one piece. */
public final class Prints {
  private Prints() {}

  public static void signed(Output output, long value, String suffix) {
    output.write(new Text().appendSigned(value).append(suffix));
  }

  public static void signed(Output output, Int128 value, String suffix) {
    output.write(new Text().appendSigned(value).append(suffix));
  }

  public static void unsigned(Output output, long value, String suffix) {
    output.write(new Text().appendUnsigned(value).append(suffix));
  }

  public static void unsigned(Output output, Int128 value, String suffix) {
    output.write(new Text().appendUnsigned(value).append(suffix));
  }

  public static void floating(Output output, double value, String suffix) {
    output.write(new Text().appendFloat(value).append(suffix));
  }

  /** Writes one byte for each character, so that a program's strings need not be UTF-8. */
  public static void bytes(Output output, String latin1) {
    output.write(new Text().appendBytes(latin1));
  }
}
