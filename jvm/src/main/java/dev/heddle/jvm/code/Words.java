package dev.heddle.jvm.code;

import static java.lang.constant.ConstantDescs.CD_Double;
import static java.lang.constant.ConstantDescs.CD_Float;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.heddle.ir.Value;
import dev.heddle.ir.type.Type;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;

/**
 * Values in storage that has no types: a number is a long, and anything else an object. Tokens,
 * frames and a worker's scratch space hold values this way.
 */
public final class Words {
  private Words() {}

  public static boolean fits(Type type) {
    return Representation.of(type).isPrimitive();
  }

  /** Turns the number on the stack into its bits, sign-extended to a long. */
  public static void pack(Code code, Type type) {
    switch (Representation.kindOf(type)) {
      case INT -> code.out().i2l();
      case FLOAT -> code.callStatic(CD_Float, "floatToRawIntBits", CD_int, CD_float).out().i2l();
      case DOUBLE -> code.callStatic(CD_Double, "doubleToRawLongBits", CD_long, CD_double);
      default -> {}
    }
  }

  /** Turns the long or the object on the stack back into a value. */
  public static void unpack(Code code, Type type) {
    switch (Representation.kindOf(type)) {
      case INT -> code.out().l2i();
      case FLOAT -> {
        code.out().l2i();
        code.callStatic(CD_Float, "intBitsToFloat", CD_float, CD_int);
      }
      case DOUBLE -> code.callStatic(CD_Double, "longBitsToDouble", CD_double, CD_long);
      case REFERENCE -> code.out().checkcast(Representation.of(type));
      default -> {}
    }
  }

  /** The type of the array in which a value of this type is kept. */
  public static ClassDesc arrayFor(Type type) {
    return fits(type) ? Classes.LONGS : Classes.OBJECTS;
  }

  /** The name under which frames and workers offer that array. */
  public static String arrayName(Type type) {
    return fits(type) ? "words" : "references";
  }

  /** Stores a value in the array that is on the stack. */
  public static void store(Code code, int index, Value value) {
    pack(code.pushInt(index).push(value), value.type());
    code.out().arrayStore(fits(value.type()) ? TypeKind.LONG : TypeKind.REFERENCE);
  }

  /** Replaces the array on the stack with one of its values. */
  public static void load(Code code, int index, Type type) {
    code.pushInt(index).out().arrayLoad(fits(type) ? TypeKind.LONG : TypeKind.REFERENCE);
    unpack(code, type);
  }
}
