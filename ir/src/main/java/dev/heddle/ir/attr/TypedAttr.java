package dev.heddle.ir.attr;

import dev.heddle.ir.type.Attribute;
import dev.heddle.ir.type.NoneType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;

/** An attribute with a type, written as {@code value : type}. */
public interface TypedAttr extends Attribute {
  Type type();

  @Override
  void printWithoutType(TextSink out);

  @Override
  default void print(TextSink out) {
    printWithoutType(out);
    if (type() != NoneType.NONE) {
      out.text(" : ").type(type());
    }
  }
}
