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

/** Elementwise ops on registers. */
final class LanewiseCode {
  private final Code code;
  private final CodeBuilder out;
  private final Masks masks;

  LanewiseCode(Code code, Masks masks) {
    this.code = code;
    this.out = code.out();
    this.masks = masks;
  }

  void emit(Operation op) {
    switch (op) {
      case CmpI compare -> compare(op, comparison(compare.predicate()));
      case CmpF compare -> compare(op, compare.predicate().name().substring(1));
      case Select select -> select(select);
      case Cast.Bitcast cast ->
          Species.of(cast.in()).reinterpretAs(code.push(cast.in()).out(), Species.of(cast.out()));
      case Cast cast -> convert(cast);
      default -> {
        Operator operator = Operator.of(op);
        if (operator == null) {
          throw op.error("has no vector instruction");
        } else if (Masks.isMask(op.result(0))) {
          combineMasks(op, operator);
        } else {
          arithmetic(op, operator);
        }
      }
    }
  }

  /** Calls {@code lanewise} itself, because the shorthands share one type profile among callers. */
  private void arithmetic(Operation op, Operator operator) {
    Species species = Species.of(op.result(0));
    ClassDesc[] parameters = new ClassDesc[op.operandCount()];
    Arrays.fill(parameters, Species.VECTOR);
    parameters[0] = operator.push(code.push(op.operand(0)).out());
    if (operator.isShift() && Arith.intValue(op.operand(1)) instanceof Long count) {
      code.pushLong(count);
      parameters[1] = CD_long;
    } else {
      code.push(op.operands().subList(1, op.operandCount()));
    }
    species.call(out, "lanewise", parameters);
  }

  private void combineMasks(Operation op, Operator operator) {
    for (Value operand : op.operands()) {
      masks.push(code, operand, masks.speciesOf(operand));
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
    Species species = Species.of(op.operand(0));
    ClassDesc type = Operator.push(code.push(op.operand(0)).out(), "Comparison", comparison);
    code.push(op.operand(1))
        .callVirtual(species.vectorClass(), "compare", Classes.MASK, type, Species.VECTOR);
    masks.adopt(code, species, op.result(0));
  }

  private void select(Select op) {
    code.push(op.falseValue()).push(op.trueValue());
    blend(op.condition(), Species.of(op.result()));
  }

  /** Of two vectors on the stack, takes the lanes of the upper one where a mask is set. */
  void blend(Value mask, Species species) {
    masks.push(code, mask, species);
    species.call(out, "blend", Species.VECTOR, Classes.MASK);
  }

  private void convert(Cast op) {
    Species from = Species.of(op.in());
    Species to = Species.of(op.out());
    code.push(op.in());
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
