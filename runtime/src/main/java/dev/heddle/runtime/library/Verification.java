package dev.heddle.runtime.library;

import dev.heddle.runtime.io.Output;
import dev.heddle.runtime.io.Text;
import dev.heddle.runtime.memory.Access;
import dev.heddle.runtime.memory.MemRef;
import java.util.Arrays;

/** The {@code verifyMemRef} functions, which compare two memrefs and report on standard error. */
public final class Verification {
  private static final int MAX_REPORTED = 10;
  private static final float F32_TOLERANCE = 1e-6f;
  private static final double F64_TOLERANCE = 1e-12;

  private final MemRef actual;
  private final MemRef expected;
  private final Element element;
  private final Text report = new Text();
  private long mismatches;

  private Verification(MemRef actual, MemRef expected, Element element) {
    this.actual = actual;
    this.expected = expected;
    this.element = element;
  }

  /**
   * Returns the number of elements that differ, or -1 if the layouts do.
   *
   * @param variant the end of the function's name, such as "F32"
   */
  public static long verify(Output output, MemRef actual, MemRef expected, String variant) {
    if (!haveSameLayout(actual, expected)) {
      Text layouts = MemRefPrinting.appendLayout(new Text(), actual, actual.rank());
      Printing.printError(output, MemRefPrinting.appendLayout(layouts, expected, expected.rank()));
      return -1;
    }
    var verification = new Verification(actual, expected, Element.withSuffix(variant));
    verification.compareSlice(0, actual.offset());
    if (verification.mismatches > 0) {
      Printing.printError(output, verification.report);
    }
    return verification.mismatches;
  }

  private static boolean haveSameLayout(MemRef left, MemRef right) {
    return left.offset() == right.offset()
        && Arrays.equals(left.sizes(), right.sizes())
        && Arrays.equals(left.strides(), right.strides());
  }

  private void compareSlice(int dimension, long position) {
    if (dimension == actual.rank()) {
      compareElement(position);
      return;
    }
    for (long i = 0; i < actual.size(dimension); i++) {
      compareSlice(dimension + 1, position + i * actual.stride(dimension));
    }
  }

  private void compareElement(long position) {
    long found = Access.loadBits(actual.buffer(), position);
    long wanted = Access.loadBits(expected.buffer(), position);
    if (!agree(found, wanted) && ++mismatches <= MAX_REPORTED) {
      element.append(report, found).append(" != ");
      element.append(report, wanted).append(" offset = ").appendSigned(position).append("\n");
    }
  }

  /** Wide floats agree if they are finite and relatively close; all else must have equal bits. */
  private boolean agree(long found, long wanted) {
    return switch (element) {
      case F32 -> {
        float target = Float.intBitsToFloat((int) wanted);
        float error = Math.abs(Float.intBitsToFloat((int) found) - target);
        yield Float.isFinite(error) && error <= F32_TOLERANCE * Math.abs(target);
      }
      case F64 -> {
        double target = Double.longBitsToDouble(wanted);
        double error = Math.abs(Double.longBitsToDouble(found) - target);
        yield Double.isFinite(error) && error <= F64_TOLERANCE * Math.abs(target);
      }
      default -> found == wanted;
    };
  }
}
