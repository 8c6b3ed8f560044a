package dev.heddle.ir.type;

/** Constant data on an operation. Attributes are immutable and uniqued: compare with {@code ==}. */
public interface Attribute {
  /** Writes the full form; nested types and attributes go through the sink. */
  void print(TextSink out);

  /** Writes the full form less any trailing {@code : type}. */
  default void printWithoutType(TextSink out) {
    print(out);
  }

  /** Whether the text without a type reads back as this attribute, as {@code 1 : i64} does. */
  default boolean impliesType() {
    return false;
  }

  /** Whether a memref with this memory space is the same as one with none. */
  default boolean isDefaultMemorySpace() {
    return false;
  }
}
