package dev.heddle.ir.attr;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Named bytes that a file lists at its end, after the attributes that refer to them. */
public final class Resource {
  private final String name;
  private byte @Nullable [] data;
  private int alignment = 1;

  /** A resource that has no bytes yet. */
  public Resource(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }

  public synchronized int alignment() {
    return alignment;
  }

  /** A read-only, little-endian view of the bytes, or null if the file left them out. */
  public synchronized @Nullable ByteBuffer blob() {
    return data == null
        ? null
        : ByteBuffer.wrap(data).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Gives the resource its bytes. */
  public synchronized void define(byte[] bytes, int alignment) {
    if (Integer.bitCount(alignment) != 1) {
      throw new IllegalArgumentException(
          "the alignment of resource '" + name + "' is not a power of two");
    }
    this.data = bytes.clone();
    this.alignment = alignment;
  }
}
