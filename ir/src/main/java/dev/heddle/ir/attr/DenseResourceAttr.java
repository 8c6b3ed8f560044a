package dev.heddle.ir.attr;

import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.UniquedAttr;

/** A constant whose bytes lie in a {@link Resource}. */
public final class DenseResourceAttr extends UniquedAttr implements ElementsAttr {
  private final ShapedType type;
  private final Resource resource;

  private DenseResourceAttr(ShapedType type, Resource resource) {
    super(type, resource);
    this.type = type;
    this.resource = resource;
  }

  public static DenseResourceAttr of(ShapedType type, Resource resource) {
    return unique(new DenseResourceAttr(type, resource));
  }

  @Override
  public ShapedType type() {
    return type;
  }

  public Resource resource() {
    return resource;
  }

  @Override
  public void printWithoutType(TextSink out) {
    out.text("dense_resource<").keywordOrString(resource.name()).text('>');
  }
}
