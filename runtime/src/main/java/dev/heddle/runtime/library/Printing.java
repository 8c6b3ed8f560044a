package dev.heddle.runtime.library;

import dev.heddle.runtime.io.Output;
import dev.heddle.runtime.io.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The functions that print scalars and punctuation. */
public final class Printing {
  private Printing() {}

  public static void printI64(Output output, long value) {
    output.write(new Text().appendSigned(value));
  }

  public static void printU64(Output output, long value) {
    output.write(new Text().appendUnsigned(value));
  }

  public static void printF16(Output output, int bits) {
    output.write(Element.F16.append(new Text(), bits));
  }

  public static void printBF16(Output output, int bits) {
    output.write(Element.BF16.append(new Text(), bits));
  }

  public static void printF32(Output output, float value) {
    printF64(output, value);
  }

  public static void printF64(Output output, double value) {
    output.write(new Text().appendFloat(value));
  }

  public static void printOpen(Output output) {
    output.write("( ");
  }

  public static void printClose(Output output) {
    output.write(" )");
  }

  public static void printComma(Output output) {
    output.write(", ");
  }

  public static void printNewline(Output output) {
    output.write("\n");
  }

  public static void printThreadId(Output output) {
    long id = Thread.currentThread().threadId();
    output.write(new Text().append("Current thread id: ").appendSigned(id).append("\n"));
  }

  /** Prints a rate in billions with six decimals, on standard error as upstream does. */
  public static void printFlops(Output output, double flops) {
    double rate = flops / 1e9;
    var text = new Text();
    if (Double.isFinite(rate)) {
      BigDecimal magnitude = new BigDecimal(Math.abs(rate)).setScale(6, RoundingMode.HALF_EVEN);
      text.append(Math.copySign(1, rate) < 0 ? "-" : "").append(magnitude.toPlainString());
    } else {
      text.appendFloat(rate);
    }
    printError(output, text.append(" GFLOPS\n"));
  }

  /** Writes to standard error, after everything that the program has printed. */
  static void printError(Output output, Text text) {
    output.flush();
    System.err.print(text);
  }
}
