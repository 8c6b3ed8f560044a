package dev.heddle.jvm.scalar;

import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.heddle.ir.attr.FloatAttr;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.TypedAttr;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.Type;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import dev.heddle.jvm.code.Words;
import dev.heddle.runtime.number.Int128;
import dev.heddle.runtime.number.Ints;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.MethodTypeDesc;

/** Constant numbers. */
public final class Literals {
  private Literals() {}

  public static void push(Code code, TypedAttr number) {
    CodeBuilder out = code.out();
    switch (Representation.kindOf(number.type())) {
      case INT -> out.loadConstant((int) held(number));
      case LONG -> out.loadConstant(held(number));
      case FLOAT, DOUBLE -> pushFloat(code, (FloatAttr) number);
      default -> {
        Int128 wide = Int128.of(((IntegerAttr) number).bigValue());
        code.fields()
            .pushConstant(
                out,
                number,
                Classes.INT128,
                init ->
                    init.new_(Classes.INT128)
                        .dup()
                        .loadConstant(wide.high())
                        .loadConstant(wide.low())
                        .invokespecial(
                            Classes.INT128,
                            INIT_NAME,
                            MethodTypeDesc.of(CD_void, CD_long, CD_long)));
      }
    }
  }

  public static void pushZero(Code code, Type type) {
    push(
        code, type instanceof FloatType real ? FloatAttr.ofBits(real, 0) : IntegerAttr.of(type, 0));
  }

  /** The bits of a number of up to 64 bits, extended as the JVM holds them. */
  public static long held(TypedAttr number) {
    if (number instanceof FloatAttr real) {
      return Ints.wrap(real.bits(), real.type().width());
    }
    IntegerAttr integer = (IntegerAttr) number;
    return integer.width() == 1 ? integer.unsignedValue() : integer.value();
  }

  /** A class file's constants do not keep the sign and payload of a NaN. */
  private static void pushFloat(Code code, FloatAttr number) {
    if (Double.isNaN(number.value())) {
      Words.unpack(code.pushLong(number.bits()), number.type());
    } else if (number.type() == FloatType.F32) {
      code.out().loadConstant((float) number.value());
    } else {
      code.out().loadConstant(number.value());
    }
  }
}
