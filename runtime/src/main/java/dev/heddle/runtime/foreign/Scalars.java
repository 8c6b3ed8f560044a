package dev.heddle.runtime.foreign;

import dev.heddle.runtime.foreign.ScalarType.Family;
import dev.heddle.runtime.number.Ints;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Numbers of up to 64 bits as C holds them. A 16-bit float travels in the low bits of a float
 * register, and the bits of a register above a narrow result are garbage.
 */
final class Scalars {
  private static final MethodHandle EXTEND =
      Handles.of(
          MethodHandles.lookup(), "extend", long.class, long.class, int.class, boolean.class);
  private static final MethodHandle HALF_TO_REGISTER =
      Handles.of(MethodHandles.lookup(), "halfToRegister", float.class, int.class);
  private static final MethodHandle HALF_FROM_REGISTER =
      Handles.of(MethodHandles.lookup(), "halfFromRegister", int.class, float.class);

  private Scalars() {}

  static ValueLayout register(ScalarType type) {
    if (type.family() == Family.FLOAT) {
      return type.width() == Double.SIZE ? ValueLayout.JAVA_DOUBLE : ValueLayout.JAVA_FLOAT;
    }
    return type.width() > Integer.SIZE ? ValueLayout.JAVA_LONG : ValueLayout.JAVA_INT;
  }

  /** Makes parameter {@code position} of a downcall take a value as generated code holds it. */
  static MethodHandle adaptParameter(MethodHandle call, int position, ScalarType type) {
    if (isHalf(type)) {
      return MethodHandles.filterArguments(call, position, HALF_TO_REGISTER);
    }
    return type.family() == Family.UNSIGNED
        ? MethodHandles.filterArguments(call, position, extension(type, false))
        : call;
  }

  /** Makes a downcall return a value as generated code holds it. */
  static MethodHandle adaptResult(MethodHandle call, ScalarType type) {
    if (isHalf(type)) {
      return MethodHandles.filterReturnValue(call, HALF_FROM_REGISTER);
    }
    return type.family() == Family.FLOAT || type.width() % Integer.SIZE == 0
        ? call
        : MethodHandles.filterReturnValue(call, extension(type, isSignExtended(type)));
  }

  /** Reads a field of a struct, boxed as generated code holds it. */
  static Object read(ScalarType type, MemorySegment struct, long offset) {
    long bits =
        switch (type.storage().bytes()) {
          case Byte.BYTES -> struct.get(ValueLayout.JAVA_BYTE, offset);
          case Short.BYTES -> struct.get(ValueLayout.JAVA_SHORT, offset);
          case Integer.BYTES -> struct.get(ValueLayout.JAVA_INT, offset);
          default -> struct.get(ValueLayout.JAVA_LONG, offset);
        };
    long value = extend(bits, type.width(), isSignExtended(type));
    return switch (type.storage()) {
      case F32 -> Float.intBitsToFloat((int) value);
      case F64 -> Double.longBitsToDouble(value);
      case I64 -> value;
      default -> (int) value;
    };
  }

  private static boolean isHalf(ScalarType type) {
    return type.family() == Family.FLOAT && type.width() == Short.SIZE;
  }

  private static boolean isSignExtended(ScalarType type) {
    return type.family() != Family.FLOAT && type.width() > 1;
  }

  private static MethodHandle extension(ScalarType type, boolean signed) {
    return MethodHandles.explicitCastArguments(
        MethodHandles.insertArguments(EXTEND, 1, type.width(), signed),
        MethodType.methodType(type.javaType(), type.javaType()));
  }

  private static long extend(long bits, int width, boolean signed) {
    return signed ? Ints.wrap(bits, width) : Ints.zeroExtend(bits, width);
  }

  static float halfToRegister(int bits) {
    return Float.intBitsToFloat(bits & 0xffff);
  }

  static int halfFromRegister(float register) {
    return Float.floatToRawIntBits(register) & 0xffff;
  }
}
