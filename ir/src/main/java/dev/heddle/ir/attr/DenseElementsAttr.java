package dev.heddle.ir.attr;

import dev.heddle.ir.type.ComplexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.ShapedType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/**
 * A constant of integers, floats or complex numbers, stored as {@link PackedScalars}. A boolean
 * takes one byte, and a complex element is two scalars.
 */
public final class DenseElementsAttr extends DenseAttr {
  /** Above this many elements the text is one hexadecimal string. */
  private static final int MAX_LISTED_ELEMENTS = 100;

  private final PackedScalars packing;
  private final byte[] data;

  private DenseElementsAttr(ShapedType type, PackedScalars packing, boolean splat, byte[] data) {
    super(type, splat, data);
    this.packing = packing;
    this.data = data;
  }

  public static DenseElementsAttr splat(ShapedType type, TypedAttr value) {
    return of(type, List.of(value));
  }

  /** From all elements, or one for a splat. A complex element is given as its two parts. */
  public static DenseElementsAttr of(ShapedType type, List<? extends TypedAttr> values) {
    checkCount(type, values.size() / partsOf(type));
    return ofRaw(type, packingOf(type).pack(values));
  }

  /** From the bytes of all elements, or those of one for a splat. */
  public static DenseElementsAttr ofRaw(ShapedType type, byte[] bytes) {
    PackedScalars packing = packingOf(type);
    int stride = packing.size() * partsOf(type);
    long count = countOf(type);
    if (bytes.length != stride && (count > Integer.MAX_VALUE || bytes.length != count * stride)) {
      throw new IllegalArgumentException(bytes.length + " bytes do not fill '" + type + "'");
    }
    byte[] data = bytes.clone();
    packing.clearPadding(data);
    boolean splat =
        data.length == 0
            ? count > 0
            : Arrays.equals(data, stride, data.length, data, 0, data.length - stride);
    return unique(
        new DenseElementsAttr(type, packing, splat, splat ? Arrays.copyOf(data, stride) : data));
  }

  /** Whether elements of a type are numbers, which this class stores. */
  public static boolean holds(Type element) {
    return element.isIntOrIndexOrFloat() || element instanceof ComplexType;
  }

  /** How the scalars of a constant of this type are stored. */
  public static PackedScalars packingOf(ShapedType type) {
    Type element = type.elementType();
    if (!holds(element)) {
      throw new IllegalArgumentException("the elements of '" + type + "' are not numbers");
    }
    return new PackedScalars(
        element instanceof ComplexType complex ? complex.elementType() : element);
  }

  private static int partsOf(ShapedType type) {
    return type.elementType() instanceof ComplexType ? 2 : 1;
  }

  /** The {@link IntegerAttr} or {@link FloatAttr} at a row-major index. */
  public TypedAttr get(long index) {
    if (partsOf(type()) != 1) {
      throw new IllegalStateException("a complex element has two parts");
    }
    return packing.get(data, slot(index));
  }

  /** The real (0) or imaginary (1) part of the element at a row-major index. */
  public TypedAttr part(long index, int part) {
    int parts = partsOf(type());
    return packing.get(data, slot(index) * parts + Objects.checkIndex(part, parts));
  }

  /** The low 64 bits of the element at a row-major index, zero-extended. */
  public long bits(long index) {
    return packing.bits(data, slot(index) * partsOf(type()));
  }

  /** The bytes that one element takes in {@link #raw}. */
  public int elementBytes() {
    return packing.size() * partsOf(type());
  }

  /** A read-only, little-endian view of the stored elements: just one for a splat. */
  public ByteBuffer raw() {
    return ByteBuffer.wrap(data).asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The same elements under another shape. */
  public DenseElementsAttr reshape(ShapedType newType) {
    return ofRaw(newType, data);
  }

  @Override
  void printLiteral(TextSink out) {
    if (isSplat() || size() <= MAX_LISTED_ELEMENTS) {
      printList(out);
      return;
    }
    boolean booleans = type().elementType() instanceof IntegerType integer && integer.width() == 1;
    String hex = HexFormat.of().withUpperCase().formatHex(booleans ? asBits() : data);
    out.text("\"0x").text(hex).text('"');
  }

  private byte[] asBits() {
    byte[] bits = new byte[Math.ceilDiv(data.length, Byte.SIZE)];
    for (int i = 0; i < data.length; i++) {
      bits[i / Byte.SIZE] |= (byte) (data[i] << (i % Byte.SIZE));
    }
    return bits;
  }

  @Override
  void printElement(int slot, TextSink out) {
    if (partsOf(type()) == 1) {
      packing.print(data, slot, out);
    } else {
      packing.print(data, 2 * slot, out.text('('));
      packing.print(data, 2 * slot + 1, out.text(','));
      out.text(')');
    }
  }
}
