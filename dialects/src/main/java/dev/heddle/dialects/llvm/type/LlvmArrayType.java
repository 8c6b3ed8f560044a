package dev.heddle.dialects.llvm.type;

import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fixed number of values of one type. */
public final class LlvmArrayType extends AggregateType {
  private final long size;
  private final Type element;

  private LlvmArrayType(long size, Type element) {
    super("array", List.of(element), size);
    this.size = size;
    this.element = element;
  }

  public static LlvmArrayType of(long size, Type element) {
    return unique(new LlvmArrayType(size, element));
  }

  /** The number of elements, which is unsigned. */
  public long size() {
    return size;
  }

  public Type element() {
    return element;
  }

  @Override
  public @Nullable Type elementAt(long index) {
    return index >= 0 && Long.compareUnsigned(index, size) < 0 ? element : null;
  }

  @Override
  public void printBody(TextSink out) {
    printPart(out.text('<').text(Long.toUnsignedString(size)).text(" x "), element).text('>');
  }
}
