package dev.heddle.dialects.gpu;

import dev.heddle.dialects.scf.DeviceMapping;
import dev.heddle.ir.attr.DialectAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.text.AttributeParser;
import dev.heddle.ir.text.Token;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.TextSink;

/** The processors that take part in a forall, one bit for each. */
public final class ProcessorMask extends DialectAttr implements DeviceMapping {
  private final long bits;

  private ProcessorMask(long bits) {
    super("gpu", "mask", bits);
    this.bits = bits;
  }

  static ProcessorMask parseBody(AttributeParser parser) {
    parser.expect(Token.LESS);
    if (!(parser.attribute(IntegerType.I64) instanceof IntegerAttr bits)) {
      throw new IllegalArgumentException("a mask must be an integer");
    }
    parser.expect(Token.GREATER);
    return unique(new ProcessorMask(bits.value()));
  }

  @Override
  public boolean isMask() {
    return true;
  }

  @Override
  public void printBody(TextSink out) {
    out.text('<').text(Long.toUnsignedString(bits)).text('>');
  }
}
