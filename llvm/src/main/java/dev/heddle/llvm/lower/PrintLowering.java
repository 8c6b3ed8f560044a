package dev.heddle.llvm.lower;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.llvm.type.Compatibility;
import dev.heddle.dialects.math.MathDialect;
import dev.heddle.dialects.scf.Scf;
import dev.heddle.dialects.vector.Print;
import dev.heddle.dialects.vector.Punctuation;
import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.attr.StringAttr;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.Type;
import dev.heddle.llvm.convert.LlvmBuilder;
import java.math.BigInteger;
import java.util.List;

/** Lowers {@code vector.print} of a scalar, a string or punctuation to the runner library. */
final class PrintLowering {
  private PrintLowering() {}

  static boolean lower(LlvmBuilder at, Print op) {
    if (op.source().orElse(null) instanceof Value value) {
      switch (value.type()) {
        case FloatType real when real.width() <= Double.SIZE -> floating(at, value);
        case IntegerType type ->
            integer(at, at.lowered(value), !type.isUnsigned() && type.width() > 1);
        case IndexType _ -> integer(at, at.lowered(value), false);
        default -> {
          return false;
        }
      }
    }
    op.stringLiteral()
        .ifPresentOrElse(
            text -> at.call("printString", at.string(text.bytes())),
            () -> punctuate(at, op.punctuation()));
    return at.replace(op);
  }

  private static void punctuate(LlvmBuilder at, Punctuation punctuation) {
    switch (punctuation) {
      case NEWLINE -> at.call("printNewline");
      case COMMA -> at.call("printComma");
      case OPEN -> at.call("printOpen");
      case CLOSE -> at.call("printClose");
      case NO_PUNCTUATION -> {}
    }
  }

  private static void floating(LlvmBuilder at, Value value) {
    at.call(
        value.type() == FloatType.F64 ? "printF64" : "printF32",
        FloatOps.isSmall(value.type()) ? Arith.extf(at.builder(), FloatType.F32, value) : value);
  }

  private static void integer(LlvmBuilder at, Value value, boolean signed) {
    if (Compatibility.bitsOf(value.type()) <= Long.SIZE) {
      at.call(signed ? "printI64" : "printU64", at.resize(value, IntegerType.I64, signed));
    } else if (signed) {
      Builder b = at.builder();
      Scf.when(
          b,
          Arith.cmpi(b, CmpIPredicate.SLT, value, Arith.zero(b, value.type())),
          inside -> Vector.print(inside, null, Punctuation.NEWLINE, StringAttr.of("-")));
      digits(at, MathDialect.absi(b, value));
    } else {
      digits(at, value);
    }
  }

  /** The library has no function for wide integers, so they are printed one digit at a time. */
  private static void digits(LlvmBuilder at, Value magnitude) {
    Builder b = at.builder();
    Type type = magnitude.type();
    int count = BigInteger.TWO.pow(Compatibility.bitsOf(type)).toString().length();
    Value highest = Arith.constant(b, IntegerAttr.of(type, BigInteger.TEN.pow(count - 1)));
    Value ten = Arith.integer(b, type, 10);
    Value shown = Arith.maxui(b, magnitude, Arith.integer(b, type, 1));
    Scf.loop(
        b,
        at.index(0),
        at.index(count),
        at.index(1),
        List.of(highest),
        (step, _, carried) -> {
          Value power = carried.getFirst();
          Scf.when(
              step,
              Arith.cmpi(step, CmpIPredicate.ULE, power, shown),
              inside -> {
                Value digit = Arith.remui(inside, Arith.divui(inside, magnitude, power), ten);
                integer(at.with(inside), Arith.trunci(inside, IntegerType.I64, digit), false);
              });
          return List.of(Arith.divui(step, power, ten));
        });
  }
}
