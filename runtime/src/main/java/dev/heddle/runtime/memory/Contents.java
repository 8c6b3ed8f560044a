package dev.heddle.runtime.memory;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * The initial contents of globals and large constants. A class file carries them as string
 * constants with one character for each byte: whole elements, little-endian, as {@link ElementKind}
 * stores them.
 */
public final class Contents {
  /** A constant holds 65535 bytes, a character may take two, and a piece holds whole elements. */
  private static final int PIECE_BYTES = 32_752;

  private Contents() {}

  /** Splits raw data into pieces that each fit one string constant. */
  public static List<String> encode(byte[] data) {
    var pieces = new ArrayList<String>();
    for (long start = 0; start < data.length; start += PIECE_BYTES) {
      int length = (int) Math.min(PIECE_BYTES, data.length - start);
      pieces.add(new String(data, (int) start, length, ISO_8859_1));
    }
    return pieces;
  }

  /** Stores the elements of a piece from {@code start} on, and returns the index after them. */
  public static long write(Buffer buffer, long start, String piece) {
    Buffer elements = decode(buffer.kind(), piece);
    StridedCopy.copyRun(elements, 0, buffer, start, elements.length());
    return start + elements.length();
  }

  /** Fills a new buffer with the one element in {@code piece}. Zeros leave its pages untouched. */
  public static void splat(Buffer buffer, String piece) {
    if (buffer.length() == 0 || piece.equals("\0".repeat(piece.length()))) {
      return;
    }
    for (long filled = write(buffer, 0, piece); filled < buffer.length(); filled *= 2) {
      StridedCopy.copyRun(buffer, 0, buffer, filled, Math.min(filled, buffer.length() - filled));
    }
  }

  private static Buffer decode(ElementKind kind, String piece) {
    ByteBuffer bytes = ByteBuffer.wrap(piece.getBytes(ISO_8859_1)).order(ByteOrder.LITTLE_ENDIAN);
    Object array = kind.newArray(piece.length() / kind.bytes());
    switch (kind) {
      case I8 -> bytes.get((byte[]) array);
      case I16 -> bytes.asShortBuffer().get((short[]) array);
      case I32 -> bytes.asIntBuffer().get((int[]) array);
      case I64, I128 -> bytes.asLongBuffer().get((long[]) array);
      case F32 -> bytes.asFloatBuffer().get((float[]) array);
      case F64 -> bytes.asDoubleBuffer().get((double[]) array);
      case REFERENCE -> throw new IllegalArgumentException("references have no raw contents");
    }
    return Buffer.wrap(kind, array);
  }
}
