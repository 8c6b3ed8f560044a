package dev.heddle.ir.attr;

import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;

/** A constant that is zero except at the listed subscripts. */
public final class SparseElementsAttr extends UniquedAttr implements ElementsAttr {
  private final ShapedType type;
  private final DenseElementsAttr indices;
  private final DenseAttr values;

  private SparseElementsAttr(ShapedType type, DenseElementsAttr indices, DenseAttr values) {
    super(type, indices, values);
    this.type = type;
    this.indices = indices;
    this.values = values;
  }

  /** Row {@code i} of {@code indices} holds the subscripts of {@code values[i]}. */
  public static SparseElementsAttr of(
      ShapedType type, DenseElementsAttr indices, DenseAttr values) {
    ShapedType rows = indices.type();
    if (values.type().rank() != 1) {
      throw new IllegalArgumentException("the values of a sparse constant must be a flat list");
    }
    boolean oneRowEach =
        rows.rank() == 2 ? rows.dim(1) == type.rank() : rows.rank() == 1 && type.rank() == 1;
    if (!oneRowEach || rows.dim(0) != values.size()) {
      throw new IllegalArgumentException(
          "a sparse constant of type '" + type + "' needs one row of subscripts for each value");
    }
    for (long i = 0; i < indices.size(); i++) {
      long subscript = indices.bits(i);
      if (subscript < 0 || subscript >= type.dim((int) (i % type.rank()))) {
        throw new IllegalArgumentException(
            "sparse index #" + i / type.rank() + " lies outside '" + type + "'");
      }
    }
    return unique(new SparseElementsAttr(type, indices, values));
  }

  @Override
  public ShapedType type() {
    return type;
  }

  public DenseElementsAttr indices() {
    return indices;
  }

  /** The row-major position of the element that has the value of the given number. */
  public long positionOf(long entry) {
    long position = 0;
    for (int i = 0; i < type().rank(); i++) {
      position = position * type().dim(i) + indices().bits(entry * type().rank() + i);
    }
    return position;
  }

  public DenseAttr values() {
    return values;
  }

  @Override
  public void printWithoutType(TextSink out) {
    out.text("sparse<");
    if (indices.size() > 0) {
      indices.printList(out);
      values.printLiteral(out.text(", "));
    }
    out.text('>');
  }
}
