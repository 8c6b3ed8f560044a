package dev.heddle.dialects.llvm.type;

import dev.heddle.ir.type.TextSink;
import java.util.List;

/** An address in one address space. It says nothing of what it points at. */
public final class PointerType extends LlvmType {
  public static final PointerType PTR = of(0);

  private final long addressSpace;

  private PointerType(long addressSpace) {
    super("ptr", List.of(), addressSpace);
    this.addressSpace = addressSpace;
  }

  public static PointerType of(long addressSpace) {
    if (addressSpace >>> Integer.SIZE != 0) {
      throw new IllegalArgumentException("an address space is an unsigned number of 32 bits");
    }
    return unique(new PointerType(addressSpace));
  }

  public long addressSpace() {
    return addressSpace;
  }

  @Override
  public boolean isVectorElement() {
    return true;
  }

  @Override
  public void printBody(TextSink out) {
    if (addressSpace != 0) {
      out.text('<').number(addressSpace).text('>');
    }
  }
}
