package dev.heddle.runtime.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.heddle.runtime.number.Int128;
import java.util.Arrays;

/**
 * The bytes of one print operation, gathered by one thread and then {@linkplain Output#write(Text)
 * written} at once. Every append returns this object.
 */
public final class Text {
  private byte[] bytes = new byte[32];
  private int length;

  /** Makes an empty text. */
  public Text() {}

  /** Appends a string in UTF-8. */
  public Text append(String string) {
    return append(string.getBytes(UTF_8));
  }

  private Text append(byte[] more) {
    reserve(more.length);
    System.arraycopy(more, 0, bytes, length, more.length);
    length += more.length;
    return this;
  }

  /** Appends one byte for each character, which is how a class file carries arbitrary bytes. */
  public Text appendBytes(String latin1) {
    return append(latin1.getBytes(ISO_8859_1));
  }

  /** Appends the low eight bits as one byte. */
  public Text appendByte(int value) {
    reserve(1);
    bytes[length++] = (byte) value;
    return this;
  }

  /** Appends a signed integer in decimal. */
  public Text appendSigned(long value) {
    return appendBytes(Long.toString(value));
  }

  /** Appends a signed integer in decimal. */
  public Text appendSigned(Int128 value) {
    return appendBytes(value.toString());
  }

  /** Appends all 64 bits as an unsigned decimal; a narrower value must be zero-extended first. */
  public Text appendUnsigned(long value) {
    return appendBytes(Long.toUnsignedString(value));
  }

  /** Appends all 128 bits as an unsigned decimal; a narrower value must be zero-extended first. */
  public Text appendUnsigned(Int128 value) {
    return appendBytes(value.toUnsignedString());
  }

  /** Appends a float of any format, widened to a double, as C's {@code %g} does. */
  public Text appendFloat(double value) {
    GeneralFormat.append(this, value);
    return this;
  }

  /** The number of bytes so far. */
  public int length() {
    return length;
  }

  /** Empties this text for reuse. */
  public void clear() {
    length = 0;
  }

  byte[] bytes() {
    return bytes;
  }

  private void reserve(int count) {
    if (count > bytes.length - length) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(length, count), 2 * bytes.length));
    }
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, UTF_8);
  }
}
