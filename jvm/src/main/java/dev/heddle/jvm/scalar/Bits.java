package dev.heddle.jvm.scalar;

import static java.lang.constant.ConstantDescs.CD_Integer;
import static java.lang.constant.ConstantDescs.CD_Long;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.heddle.ir.Value;
import dev.heddle.ir.type.Type;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import dev.heddle.runtime.number.Int128;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;

/** Moves integers between the form in which they are held and the ones that operations need. */
public final class Bits {
  private Bits() {}

  /** Pushes an integer, extended with copies of its sign or with zeros. */
  public static void push(Code code, Value value, boolean signed) {
    int width = Representation.width(value.type());
    code.push(value);
    if (width == 1) {
      if (signed) {
        code.out().ineg();
      }
    } else if (!signed && !isFull(width)) {
      if (width < Integer.SIZE) {
        code.pushInt(-1 >>> -width).out().iand();
      } else if (width < Long.SIZE) {
        code.pushLong(-1L >>> -width).out().land();
      } else {
        code.pushInt(width).callVirtual(Classes.INT128, "zeroExtend", Classes.INT128, CD_int);
      }
    }
  }

  /** Pushes an integer as an int, a long or an {@code Int128}, extended or cut as needed. */
  public static void pushAs(Code code, Value value, boolean signed, TypeKind target) {
    TypeKind source = Representation.kindOf(value.type());
    if (rank(target) <= rank(source)) {
      push(code, value, signed);
      if (source == TypeKind.REFERENCE && target != source) {
        code.callVirtual(Classes.INT128, "low", CD_long);
      }
      if (target == TypeKind.INT && target != source) {
        code.out().l2i();
      }
      return;
    }
    push(code, value, signed);
    if (source == TypeKind.INT) {
      code.out().i2l();
      if (!signed && Representation.width(value.type()) == Integer.SIZE) {
        code.pushLong(0xFFFF_FFFFL).out().land();
      }
    }
    if (target == TypeKind.REFERENCE) {
      code.callStatic(Classes.INT128, signed ? "of" : "ofUnsigned", Classes.INT128, CD_long);
    }
  }

  private static int rank(TypeKind kind) {
    return kind == TypeKind.INT ? 0 : kind == TypeKind.LONG ? 1 : 2;
  }

  /** Cuts the integer on the stack to the width of a type. */
  public static void wrap(Code code, Type type) {
    int width = Representation.width(type);
    CodeBuilder out = code.out();
    if (isFull(width)) {
      return;
    }
    if (width == 1) {
      out.iconst_1().iand();
    } else if (width == Byte.SIZE) {
      out.i2b();
    } else if (width == Short.SIZE) {
      out.i2s();
    } else if (width < Integer.SIZE) {
      out.bipush(Integer.SIZE - width).ishl().bipush(Integer.SIZE - width).ishr();
    } else if (width < Long.SIZE) {
      out.bipush(Long.SIZE - width).lshl().bipush(Long.SIZE - width).lshr();
    } else {
      code.pushInt(width).callVirtual(Classes.INT128, "wrap", Classes.INT128, CD_int);
    }
  }

  /** Whether integers of this width fill what holds them. */
  static boolean isFull(int width) {
    return width == Integer.SIZE || width == Long.SIZE || width == Int128.SIZE;
  }

  /** The class with the static methods for an int or a long. */
  static ClassDesc boxOf(TypeKind kind) {
    return kind == TypeKind.INT ? CD_Integer : CD_Long;
  }
}
