package dev.heddle.runtime.memory;

import dev.heddle.runtime.fault.Fault;
import dev.heddle.runtime.fault.FaultKind;
import dev.heddle.runtime.number.Int128;
import org.jspecify.annotations.Nullable;

/**
 * Loads and stores on either kind of storage, small enough that the JIT always inlines them.
 *
 * <p>The caller keeps {@link Buffer#array()} in a local of the exact array type and passes it
 * beside the buffer. It has checked the subscripts, so {@code index} is inside the buffer. Narrow
 * loads sign-extend, also the bits of a small float, and narrow stores truncate.
 */
public final class Access {
  private Access() {}

  public static int loadI8(byte @Nullable [] array, Buffer buffer, long index) {
    return array != null ? array[(int) index] : NativeAccess.loadI8(buffer.segment(), index);
  }

  public static void storeI8(byte @Nullable [] array, Buffer buffer, long index, int value) {
    if (array != null) {
      array[(int) index] = (byte) value;
    } else {
      NativeAccess.storeI8(buffer.segment(), index, value);
    }
  }

  public static int loadI16(short @Nullable [] array, Buffer buffer, long index) {
    return array != null ? array[(int) index] : NativeAccess.loadI16(buffer.segment(), index);
  }

  public static void storeI16(short @Nullable [] array, Buffer buffer, long index, int value) {
    if (array != null) {
      array[(int) index] = (short) value;
    } else {
      NativeAccess.storeI16(buffer.segment(), index, value);
    }
  }

  public static int loadI32(int @Nullable [] array, Buffer buffer, long index) {
    return array != null ? array[(int) index] : NativeAccess.loadI32(buffer.segment(), index);
  }

  public static void storeI32(int @Nullable [] array, Buffer buffer, long index, int value) {
    if (array != null) {
      array[(int) index] = value;
    } else {
      NativeAccess.storeI32(buffer.segment(), index, value);
    }
  }

  public static long loadI64(long @Nullable [] array, Buffer buffer, long index) {
    return array != null ? array[(int) index] : NativeAccess.loadI64(buffer.segment(), index);
  }

  public static void storeI64(long @Nullable [] array, Buffer buffer, long index, long value) {
    if (array != null) {
      array[(int) index] = value;
    } else {
      NativeAccess.storeI64(buffer.segment(), index, value);
    }
  }

  public static float loadF32(float @Nullable [] array, Buffer buffer, long index) {
    return array != null ? array[(int) index] : NativeAccess.loadF32(buffer.segment(), index);
  }

  public static void storeF32(float @Nullable [] array, Buffer buffer, long index, float value) {
    if (array != null) {
      array[(int) index] = value;
    } else {
      NativeAccess.storeF32(buffer.segment(), index, value);
    }
  }

  public static double loadF64(double @Nullable [] array, Buffer buffer, long index) {
    return array != null ? array[(int) index] : NativeAccess.loadF64(buffer.segment(), index);
  }

  public static void storeF64(double @Nullable [] array, Buffer buffer, long index, double value) {
    if (array != null) {
      array[(int) index] = value;
    } else {
      NativeAccess.storeF64(buffer.segment(), index, value);
    }
  }

  public static Int128 loadI128(long @Nullable [] array, Buffer buffer, long index) {
    return new Int128(loadI64(array, buffer, 2 * index + 1), loadI64(array, buffer, 2 * index));
  }

  public static void storeI128(long @Nullable [] array, Buffer buffer, long index, Int128 value) {
    storeI64(array, buffer, 2 * index, value.low());
    storeI64(array, buffer, 2 * index + 1, value.high());
  }

  /**
   * Loads from a memref of memrefs, which is always an array.
   *
   * @throws Fault if nothing was stored there
   */
  public static Object loadReference(@Nullable Object[] array, long index, String site) {
    Object element = array[(int) index];
    if (element == null) {
      throw new Fault(FaultKind.UNINITIALIZED, site, "nothing was stored in this element");
    }
    return element;
  }

  public static void storeReference(@Nullable Object[] array, long index, Object value) {
    array[(int) index] = value;
  }

  /** Loads the bits of an element of up to 64 bits, sign-extended, where its kind is not known. */
  public static long loadBits(Buffer buffer, long index) {
    Object array = buffer.array();
    return switch (buffer.kind()) {
      case I8 -> loadI8((byte[]) array, buffer, index);
      case I16 -> loadI16((short[]) array, buffer, index);
      case I32 -> loadI32((int[]) array, buffer, index);
      case I64 -> loadI64((long[]) array, buffer, index);
      case F32 -> Float.floatToRawIntBits(loadF32((float[]) array, buffer, index));
      case F64 -> Double.doubleToRawLongBits(loadF64((double[]) array, buffer, index));
      case I128, REFERENCE -> throw tooWide(buffer);
    };
  }

  /** The converse of {@link #loadBits}. */
  public static void storeBits(Buffer buffer, long index, long bits) {
    Object array = buffer.array();
    switch (buffer.kind()) {
      case I8 -> storeI8((byte[]) array, buffer, index, (int) bits);
      case I16 -> storeI16((short[]) array, buffer, index, (int) bits);
      case I32 -> storeI32((int[]) array, buffer, index, (int) bits);
      case I64 -> storeI64((long[]) array, buffer, index, bits);
      case F32 -> storeF32((float[]) array, buffer, index, Float.intBitsToFloat((int) bits));
      case F64 -> storeF64((double[]) array, buffer, index, Double.longBitsToDouble(bits));
      case I128, REFERENCE -> throw tooWide(buffer);
    }
  }

  static IllegalArgumentException tooWide(Buffer buffer) {
    return new IllegalArgumentException("an element of kind " + buffer.kind() + " is not a long");
  }
}
