package dev.heddle.dialects.gpu;

import dev.heddle.ir.attr.DialectAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.OpaqueAttr;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.TextSink;
import org.jspecify.annotations.Nullable;

/**
 * Says which of the objects compiled from a {@link GpuModule} is embedded; by default the first.
 */
public final class SelectObject extends DialectAttr {
  private final @Nullable Attribute target;

  private SelectObject(@Nullable Attribute target) {
    super("gpu", "select_object", target);
    this.target = target;
  }

  static SelectObject parseBody(AttributeParser parser) {
    if (!parser.accept(Token.LESS)) {
      return unique(new SelectObject(null));
    }
    Attribute target = parser.attribute();
    parser.expect(Token.GREATER);
    if (target instanceof IntegerAttr position
        ? position.value() < 0
        : !(target instanceof OpaqueAttr)) {
      throw new IllegalArgumentException("an object is selected by its position or by its target");
    }
    return unique(new SelectObject(target));
  }

  @Override
  public void printBody(TextSink out) {
    if (target != null) {
      out.text('<').attribute(target).text('>');
    }
  }
}
