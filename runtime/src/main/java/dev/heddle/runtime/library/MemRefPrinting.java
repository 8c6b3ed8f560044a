package dev.heddle.runtime.library;

import dev.heddle.runtime.io.Output;
import dev.heddle.runtime.io.Text;
import dev.heddle.runtime.memory.Access;
import dev.heddle.runtime.memory.Buffer;
import dev.heddle.runtime.memory.MemRef;

/** The {@code printMemref} functions. A {@code variant} is the end of the name, such as "F32". */
public final class MemRefPrinting {
  /** Longer text is written in parts, so that printing needs little memory. */
  private static final int PART_BYTES = 1 << 20;

  private static final int VECTOR_SIDE = 4;

  private final Output output;
  private final MemRef memref;
  private final Element element;

  /** The rank that the program sees. Any further dimensions are those of 4x4 vectors. */
  private final int rank;

  private final Text text = new Text();

  private MemRefPrinting(Output output, MemRef memref, Element element, int rank) {
    this.output = output;
    this.memref = memref;
    this.element = element;
    this.rank = rank;
  }

  public static void printUnranked(Output output, MemRef memref, String variant) {
    new MemRefPrinting(output, memref, Element.withSuffix(variant), memref.rank())
        .print("Unranked Memref ");
  }

  public static void printRanked(Output output, MemRef memref, String variant) {
    new MemRefPrinting(output, memref, Element.withSuffix(variant), memref.rank()).print("Memref ");
  }

  /** Prints a matrix of {@code vector<4x4xf32>}, given as a memref of rank 4. */
  public static void printVectors(Output output, MemRef memref) {
    new MemRefPrinting(output, memref, Element.F32, 2).print("Memref ");
  }

  public static void printShape(Output output, MemRef memref) {
    var text = new Text().append("Unranked Memref ");
    output.write(appendLayout(text, memref, memref.rank()).append("\n"));
  }

  /** Appends the layout of the first {@code rank} dimensions, counted in whole elements. */
  static Text appendLayout(Text text, MemRef memref, int rank) {
    int scalars = rank == memref.rank() ? 1 : VECTOR_SIDE * VECTOR_SIDE;
    text.append("base@ = 0x").append(Long.toHexString(base(memref.buffer())));
    text.append(" rank = ").appendSigned(rank);
    text.append(" offset = ").appendSigned(memref.offset() / scalars).append(" sizes = [");
    for (int dimension = 0; dimension < rank; dimension++) {
      text.append(dimension == 0 ? "" : ", ").appendSigned(memref.size(dimension));
    }
    text.append("] strides = [");
    for (int dimension = 0; dimension < rank; dimension++) {
      text.append(dimension == 0 ? "" : ", ").appendSigned(memref.stride(dimension) / scalars);
    }
    return text.append("]");
  }

  /** An array has no address, so its identity stands in for one. */
  private static long base(Buffer buffer) {
    return buffer.isNative()
        ? buffer.segment().address()
        : (long) System.identityHashCode(buffer.array()) << 16;
  }

  private void print(String heading) {
    appendLayout(text.append(heading), memref, rank).append(" data = \n");
    text.append(rank == 0 ? "[" : "");
    appendSlice(0, memref.offset());
    output.write(text.append(rank == 0 ? "]\n" : "\n"));
  }

  private void appendSlice(int dimension, long position) {
    if (dimension == memref.rank()) {
      element.append(text, Access.loadBits(memref.buffer(), position));
      return;
    }
    text.appendByte(dimension < rank ? '[' : '(');
    for (long i = 0; i < memref.size(dimension); i++) {
      if (i > 0) {
        appendSeparator(dimension, i);
      }
      appendSlice(dimension + 1, position + i * memref.stride(dimension));
    }
    text.appendByte(dimension < rank ? ']' : ')');
  }

  private void appendSeparator(int dimension, long next) {
    if (text.length() > PART_BYTES) {
      output.write(text);
      text.clear();
    }
    text.append(dimension < rank - 1 ? ", \n" : ", ");
    if (dimension < rank) {
      text.append(" ".repeat(dimension + 1));
    } else if (dimension == rank) {
      text.append(next == VECTOR_SIDE - 1 ? " " : "  ");
    }
  }
}
