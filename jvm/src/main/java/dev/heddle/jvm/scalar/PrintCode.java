package dev.heddle.jvm.scalar;

import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import dev.heddle.dialects.vector.Print;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.nio.charset.StandardCharsets;

/** {@code vector.print} of a scalar, a string or punctuation. */
public final class PrintCode {
  private PrintCode() {}

  public static void emit(Code code, Print print) {
    code.pushOutput();
    if (print.source().isEmpty()) {
      String text =
          print
              .stringLiteral()
              .map(literal -> new String(literal.bytes(), StandardCharsets.ISO_8859_1))
              .orElse(print.punctuation().text());
      code.pushString(text).callStatic(Classes.PRINTS, "bytes", CD_void, Classes.OUTPUT, CD_String);
      return;
    }
    Value value = print.source().get();
    String method = "floating";
    ClassDesc passed = CD_double;
    if (value.type() instanceof FloatType) {
      CastCode.pushDouble(code, value);
    } else {
      boolean signed =
          value.type() instanceof IntegerType type && !type.isUnsigned() && type.width() > 1;
      method = signed ? "signed" : "unsigned";
      passed = Representation.width(value.type()) > Long.SIZE ? Classes.INT128 : CD_long;
      Bits.pushAs(code, value, signed, TypeKind.from(passed));
    }
    code.pushString(print.punctuation().text())
        .callStatic(Classes.PRINTS, method, CD_void, Classes.OUTPUT, passed, CD_String);
  }
}
