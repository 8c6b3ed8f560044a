package dev.heddle.runtime.memory;

import dev.heddle.runtime.number.Int128;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Sequentially consistent read-modify-write operations on any buffer of numbers.
 *
 * <p>An element of up to 64 bits travels as in {@link Access#loadBits}: its raw bits, sign-extended
 * to a long. For an update that {@link AtomicUpdate} lacks, load plainly, compute, and repeat
 * {@code compareAndSet} until it succeeds.
 */
public final class Atomics {
  private static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);
  private static final VarHandle SHORTS = MethodHandles.arrayElementVarHandle(short[].class);
  private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
  private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final VarHandle FLOATS = MethodHandles.arrayElementVarHandle(float[].class);
  private static final VarHandle DOUBLES = MethodHandles.arrayElementVarHandle(double[].class);

  /** For what the JVM cannot do in one step: 128 bits, and narrow or misaligned native elements. */
  private static final Object[] LOCKS = new Object[64];

  static {
    for (int i = 0; i < LOCKS.length; i++) {
      LOCKS[i] = new Object();
    }
  }

  private Atomics() {}

  /**
   * Stores {@code desired} if the element has the bits {@code expected}, and returns its old bits.
   */
  public static long compareAndExchange(Buffer buffer, long index, long expected, long desired) {
    Object array = buffer.array();
    if (array != null) {
      return compareAndExchange(buffer, array, (int) index, expected, desired);
    }
    if (NativeAtomics.supports(buffer)) {
      return NativeAtomics.compareAndExchange(buffer, index, expected, desired);
    }
    synchronized (lock(buffer, index)) {
      long old = Access.loadBits(buffer, index);
      if (old == expected) {
        Access.storeBits(buffer, index, desired);
      }
      return old;
    }
  }

  /** Stores {@code desired} if the low {@code width} bits of the element are as expected. */
  public static boolean compareAndSet(
      Buffer buffer, long index, long expected, long desired, int width) {
    long seen = Access.loadBits(buffer, index);
    return (seen ^ expected) << -width == 0
        && compareAndExchange(buffer, index, seen, desired) == seen;
  }

  /** Stores {@code desired} if the low {@code width} bits of the element are as expected. */
  public static boolean compareAndSet(
      Buffer buffer, long index, Int128 expected, Int128 desired, int width) {
    synchronized (lock(buffer, index)) {
      boolean matches = Access.loadI128(buffer, index).wrap(width).equals(expected);
      if (matches) {
        Access.storeI128(buffer, index, desired);
      }
      return matches;
    }
  }

  private static long compareAndExchange(
      Buffer buffer, Object array, int index, long expected, long desired) {
    return switch (buffer.kind()) {
      case I8 ->
          (byte) BYTES.compareAndExchange((byte[]) array, index, (byte) expected, (byte) desired);
      case I16 ->
          (short)
              SHORTS.compareAndExchange((short[]) array, index, (short) expected, (short) desired);
      case I32 ->
          (int) INTS.compareAndExchange((int[]) array, index, (int) expected, (int) desired);
      case I64 -> (long) LONGS.compareAndExchange((long[]) array, index, expected, desired);
      case F32 -> exchangeFloat((float[]) array, index, (int) expected, (int) desired);
      case F64 -> exchangeDouble((double[]) array, index, expected, desired);
      case I128, REFERENCE -> throw Access.tooWide(buffer);
    };
  }

  private static int exchangeFloat(float[] array, int index, int expected, int desired) {
    float from = Float.intBitsToFloat(expected);
    float to = Float.intBitsToFloat(desired);
    return Float.floatToRawIntBits((float) FLOATS.compareAndExchange(array, index, from, to));
  }

  private static long exchangeDouble(double[] array, int index, long expected, long desired) {
    double from = Double.longBitsToDouble(expected);
    double to = Double.longBitsToDouble(desired);
    return Double.doubleToRawLongBits((double) DOUBLES.compareAndExchange(array, index, from, to));
  }

  /** Combines the bits of an element of up to 64 bits with an operand, and returns its old bits. */
  public static long getAndUpdate(Buffer buffer, long index, AtomicUpdate update, long operand) {
    Object array = buffer.array();
    if (array instanceof int[] ints) {
      return updateInt(ints, (int) index, update, (int) operand);
    }
    if (array instanceof long[] longs) {
      return updateLong(longs, (int) index, update, operand);
    }
    if (array == null && update == AtomicUpdate.ADD && NativeAtomics.supports(buffer)) {
      return NativeAtomics.getAndAdd(buffer, index, operand);
    }
    long old = Access.loadBits(buffer, index);
    while (true) {
      long seen = compareAndExchange(buffer, index, old, update.apply(old, operand));
      if (seen == old) {
        return old;
      }
      old = seen;
    }
  }

  private static int updateInt(int[] array, int index, AtomicUpdate update, int operand) {
    return switch (update) {
      case ADD -> (int) INTS.getAndAdd(array, index, operand);
      case AND -> (int) INTS.getAndBitwiseAnd(array, index, operand);
      case OR -> (int) INTS.getAndBitwiseOr(array, index, operand);
      case XOR -> (int) INTS.getAndBitwiseXor(array, index, operand);
      case SET -> (int) INTS.getAndSet(array, index, operand);
    };
  }

  private static long updateLong(long[] array, int index, AtomicUpdate update, long operand) {
    return switch (update) {
      case ADD -> (long) LONGS.getAndAdd(array, index, operand);
      case AND -> (long) LONGS.getAndBitwiseAnd(array, index, operand);
      case OR -> (long) LONGS.getAndBitwiseOr(array, index, operand);
      case XOR -> (long) LONGS.getAndBitwiseXor(array, index, operand);
      case SET -> (long) LONGS.getAndSet(array, index, operand);
    };
  }

  /** Chooses by position, so that all views of an element agree on its lock. */
  private static Object lock(Buffer buffer, long index) {
    return LOCKS[Math.floorMod(buffer.position(index) / buffer.kind().bytes(), LOCKS.length)];
  }
}
