package dev.heddle.runtime.library;

import dev.heddle.runtime.foreign.ScalarType;
import dev.heddle.runtime.io.Text;
import dev.heddle.runtime.number.Floats;

/** The element types that end the names of the library's memref functions. */
enum Element {
  I8("I8", ScalarType.integer(8)),
  I16("I16", ScalarType.integer(16)),
  I32("I32", ScalarType.integer(32)),
  I64("I64", ScalarType.integer(64)),
  INDEX("Ind", ScalarType.INDEX),
  // Before F16, whose suffix ends this one.
  BF16("BF16", ScalarType.BF16),
  F16("F16", ScalarType.F16),
  F32("F32", ScalarType.F32),
  F64("F64", ScalarType.F64);

  private final String suffix;
  private final ScalarType type;

  Element(String suffix, ScalarType type) {
    this.suffix = suffix;
    this.type = type;
  }

  static Element withSuffix(String suffix) {
    for (Element element : values()) {
      if (element.suffix.equals(suffix)) {
        return element;
      }
    }
    throw new IllegalArgumentException(suffix);
  }

  String suffix() {
    return suffix;
  }

  ScalarType type() {
    return type;
  }

  /** Appends an element as a C++ stream does, which takes an 8-bit integer for a character. */
  Text append(Text text, long bits) {
    return switch (this) {
      case I8 -> text.appendByte((int) bits);
      case I16, I32, I64 -> text.appendSigned(bits);
      case INDEX -> text.appendUnsigned(bits);
      case BF16 -> text.appendFloat(Floats.bf16ToFloat((int) bits));
      case F16 -> text.appendFloat(Floats.f16ToFloat((int) bits));
      case F32 -> text.appendFloat(Float.intBitsToFloat((int) bits));
      case F64 -> text.appendFloat(Double.longBitsToDouble(bits));
    };
  }
}
