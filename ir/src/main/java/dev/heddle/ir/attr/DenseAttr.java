package dev.heddle.ir.attr;

import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;
import java.util.Objects;

/** A constant that lists every element in row-major order, or one that stands for all of them. */
public abstract sealed class DenseAttr extends UniquedAttr implements ElementsAttr
    permits DenseElementsAttr, DenseStringsAttr {
  private final ShapedType type;
  private final boolean splat;

  DenseAttr(ShapedType type, boolean splat, Object data) {
    super(type, splat, data);
    this.type = type;
    this.splat = splat;
  }

  static long countOf(ShapedType type) {
    if (!type.hasStaticShape()) {
      throw new IllegalArgumentException("a constant needs a static shape, not '" + type + "'");
    }
    return type.elementCount();
  }

  static void checkCount(ShapedType type, long given) {
    if (given != countOf(type) && given != 1) {
      throw new IllegalArgumentException(
          "'" + type + "' has " + type.elementCount() + " elements, but " + given + " are given");
    }
  }

  @Override
  public final ShapedType type() {
    return type;
  }

  /** The number of elements. */
  public final long size() {
    return type.elementCount();
  }

  /** Whether all elements are equal, so that only one is stored. */
  public final boolean isSplat() {
    return splat;
  }

  /** Where the element with a row-major index is stored. */
  final int slot(long index) {
    return splat ? 0 : (int) Objects.checkIndex(index, size());
  }

  @Override
  public final void printWithoutType(TextSink out) {
    printLiteral(out.text("dense<"));
    out.text('>');
  }

  /** Writes what stands between the angle brackets. */
  void printLiteral(TextSink out) {
    printList(out);
  }

  abstract void printElement(int slot, TextSink out);

  final void printList(TextSink out) {
    if (splat) {
      printElement(0, out);
      return;
    }
    int rank = type.rank();
    long[] subscripts = new long[rank];
    long count = size();
    int closed = rank;
    for (int i = 0; i < count; i++) {
      printElement(i, out.text(i > 0 ? ", " : "").text("[".repeat(closed)));
      closed = 0;
      for (int dim = rank - 1; dim >= 0 && ++subscripts[dim] == type.dim(dim); dim--) {
        subscripts[dim] = 0;
        closed++;
      }
      out.text("]".repeat(closed));
    }
  }
}
