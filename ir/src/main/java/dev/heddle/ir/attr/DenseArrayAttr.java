package dev.heddle.ir.attr;

import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.TextSink;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.UniquedAttr;
import java.util.List;
import java.util.Objects;

/** A flat array of integers or floats, such as {@code array<i32: 1, 2>}. */
public final class DenseArrayAttr extends UniquedAttr {
  private final PackedScalars packing;
  private final int size;
  private final byte[] data;

  private DenseArrayAttr(PackedScalars packing, int size, byte[] data) {
    super(packing.type(), size, data);
    this.packing = packing;
    this.size = size;
    this.data = data;
  }

  public static DenseArrayAttr of(Type elementType, List<? extends TypedAttr> values) {
    PackedScalars packing = packingOf(elementType);
    return unique(new DenseArrayAttr(packing, values.size(), packing.pack(values)));
  }

  public static DenseArrayAttr ofLongs(long... values) {
    return ofBits(IntegerType.I64, values);
  }

  public static DenseArrayAttr ofInts(int... values) {
    long[] bits = new long[values.length];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = Integer.toUnsignedLong(values[i]);
    }
    return ofBits(IntegerType.I32, bits);
  }

  private static DenseArrayAttr ofBits(Type elementType, long[] bits) {
    PackedScalars packing = new PackedScalars(elementType);
    byte[] data = packing.allocate(bits.length);
    for (int i = 0; i < bits.length; i++) {
      packing.setBits(data, i, bits[i]);
    }
    return unique(new DenseArrayAttr(packing, bits.length, data));
  }

  private static PackedScalars packingOf(Type type) {
    if (!(type instanceof IntegerType || type instanceof FloatType)) {
      throw new IllegalArgumentException("expected an integer or float type, not '" + type + "'");
    }
    int width = PackedScalars.widthOf(type);
    if (width != 1 && width % Byte.SIZE != 0) {
      throw new IllegalArgumentException("the width of an array element must be a multiple of 8");
    }
    return new PackedScalars(type);
  }

  public Type elementType() {
    return packing.type();
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public TypedAttr get(int index) {
    return packing.get(data, Objects.checkIndex(index, size));
  }

  /** One integer, sign-extended; a boolean is 0 or 1. */
  public long getLong(int index) {
    int spare = Math.max(0, Long.SIZE - packing.size() * Byte.SIZE);
    return packing.bits(data, Objects.checkIndex(index, size)) << spare >> spare;
  }

  public long[] toLongs() {
    long[] values = new long[size];
    for (int i = 0; i < size; i++) {
      values[i] = getLong(i);
    }
    return values;
  }

  public int[] toInts() {
    int[] values = new int[size];
    for (int i = 0; i < size; i++) {
      values[i] = (int) getLong(i);
    }
    return values;
  }

  /** Writes the bare form {@code [1, 2]}. */
  public void printBody(TextSink out) {
    printElements(out.text('['));
    out.text(']');
  }

  @Override
  public void print(TextSink out) {
    printElements(out.text("array<").type(elementType()).text(isEmpty() ? "" : ": "));
    out.text('>');
  }

  private void printElements(TextSink out) {
    for (int i = 0; i < size; i++) {
      packing.print(data, i, out.text(i > 0 ? ", " : ""));
    }
  }
}
