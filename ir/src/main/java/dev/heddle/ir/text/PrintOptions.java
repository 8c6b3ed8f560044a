package dev.heddle.ir.text;

import dev.heddle.ir.attr.DenseAttr;
import dev.heddle.ir.attr.DenseResourceAttr;
import dev.heddle.ir.attr.ElementsAttr;
import dev.heddle.ir.attr.Resource;
import dev.heddle.ir.attr.SparseElementsAttr;
import dev.heddle.ir.type.Attribute;

/**
 * How IR is printed.
 *
 * @param generic whether every op takes the generic form, which also suits IR that does not verify
 * @param locations whether ops and block arguments show their {@code loc(...)}
 * @param wholeFile whether the text gets aliases, resources and a final newline
 * @param keepsNames whether values and blocks have the names that they were read with
 * @param maxElements the most elements that a constant may list without being elided
 */
public record PrintOptions(
    boolean generic, boolean locations, boolean wholeFile, boolean keepsNames, long maxElements) {
  public static final PrintOptions DEFAULT =
      new PrintOptions(false, false, true, false, Long.MAX_VALUE);

  private static final Resource ELIDED = new Resource("__elided__");

  /** These options for text that stands alone, with everything spelt out where it is used. */
  public PrintOptions local() {
    return new PrintOptions(generic, locations, false, keepsNames, maxElements);
  }

  /** The attribute itself, or what stands in for a constant that is too large. */
  Attribute shown(Attribute attribute) {
    return maxElements < Long.MAX_VALUE
            && attribute instanceof ElementsAttr elements
            && isTooLarge(elements)
        ? DenseResourceAttr.of(elements.type(), ELIDED)
        : attribute;
  }

  private boolean isTooLarge(ElementsAttr elements) {
    if (elements instanceof SparseElementsAttr sparse) {
      return isTooLarge(sparse.indices()) || isTooLarge(sparse.values());
    }
    return elements instanceof DenseAttr dense && !dense.isSplat() && dense.size() > maxElements;
  }
}
