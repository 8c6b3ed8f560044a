package dev.heddle.jvm.simd;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.Cast;
import dev.heddle.dialects.arith.CmpF;
import dev.heddle.dialects.arith.CmpI;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.arith.Select;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.jvm.code.Classes;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** Elementwise ops on registers. */
final class LanewiseCode {
  private final Code code;
  private final CodeBuilder out;
  private final Registers registers;

  LanewiseCode(Code code, Registers registers) {
    this.code = code;
    this.out = code.out();
    this.registers = registers;
  }

  void emit(Operation op) {
    switch (op) {
      case CmpI compare -> compare(op, comparison(compare.predicate()));
      case CmpF compare -> compare(op, compare.predicate().name().substring(1));
      case Select select -> select(select);
      case Cast.Bitcast cast ->
          registers
              .speciesOf(cast.in())
              .reinterpretAs(registers.push(code, cast.in()), registers.speciesOf(cast.out()));
      case Cast cast -> convert(cast);
      default -> {
        Operator operator = Operator.of(op);
        if (operator == null) {
          throw op.error("has no vector instruction");
        } else if (Registers.isMask(op.result(0))) {
          combineMasks(op, operator);
        } else {
          arithmetic(op, operator);
        }
      }
    }
  }

  private void arithmetic(Operation op, Operator operator) {
    Species species = registers.speciesOf(op.result(0));
    ClassDesc[] parameters = new ClassDesc[op.operandCount()];
    Arrays.fill(parameters, Species.VECTOR);
    parameters[0] = operator.push(registers.push(code, op.operand(0)));
    if (shiftsByConstant(op)) {
      code.pushLong(Objects.requireNonNull(Arith.intValue(op.operand(1))));
      parameters[1] = CD_long;
    } else {
      for (int i = 1; i < op.operandCount(); i++) {
        registers.push(code, op.operand(i));
      }
    }
    species.call(out, "lanewise", parameters);
  }

  static boolean shiftsByConstant(Operation op) {
    return Operator.of(op) instanceof Operator operator
        && operator.isShift()
        && Arith.intValue(op.operand(1)) != null;
  }

  private void combineMasks(Operation op, Operator operator) {
    for (Value operand : op.operands()) {
      registers.push(code, operand);
    }
    code.callVirtual(
        Classes.MASK, operator.name().toLowerCase(Locale.ROOT), Classes.MASK, Classes.MASK);
  }

  private static String comparison(CmpIPredicate predicate) {
    return switch (predicate) {
      case SLT, SLE, SGT, SGE -> predicate.name().substring(1);
      default -> predicate.name();
    };
  }

  /** As in Java, floats that are unordered pass {@code NE} and no other comparison. */
  private void compare(Operation op, String comparison) {
    Species species = registers.speciesOf(op.operand(0));
    ClassDesc type = Operator.push(registers.push(code, op.operand(0)), "Comparison", comparison);
    registers.push(code, op.operand(1));
    code.callVirtual(species.vectorClass(), "compare", Classes.MASK, type, Species.VECTOR);
    Registers.castMask(out, species, registers.speciesOf(op.result(0)));
  }

  private void select(Select op) {
    registers.push(code, op.falseValue());
    registers.push(code, op.trueValue());
    blend(op.condition(), registers.speciesOf(op.result()));
  }

  /** Of two vectors on the stack, takes the lanes of the upper one where a mask is set. */
  void blend(Value mask, Species species) {
    registers.pushMask(code, mask, species);
    species.call(out, "blend", Species.VECTOR, Classes.MASK);
  }

  private void convert(Cast op) {
    Species from = registers.speciesOf(op.in());
    Species to = registers.speciesOf(op.out());
    registers.push(code, op.in());
    if (from.isSameAs(to)) {
      return;
    }
    boolean pads =
        (op instanceof Cast.ExtUI || op instanceof Cast.IndexCastUI)
            && Representation.width(op.from()) < Representation.width(op.to());
    String name =
        (pads ? "ZERO_EXTEND_" : "")
            + from.kind().name().charAt(0)
            + "2"
            + to.kind().name().charAt(0);
    ClassDesc type = Operator.push(out, "Conversion", name);
    to.push(out).iconst_0();
    code.callVirtual(
            from.vectorClass(), "convertShape", Species.VECTOR, type, Species.SPECIES, CD_int)
        .out()
        .checkcast(to.vectorClass());
  }
}
