package dev.heddle.jvm.scalar;

import static java.lang.constant.ConstantDescs.CD_int;

import dev.heddle.dialects.arith.CmpF;
import dev.heddle.dialects.arith.CmpFPredicate;
import dev.heddle.dialects.arith.CmpI;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.arith.IntBinary;
import dev.heddle.dialects.arith.Select;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.attr.IntegerAttr;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.Type;
import dev.heddle.jvm.code.Code;
import dev.heddle.jvm.code.Representation;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.constant.ClassDesc;

/** Branches on an {@code i1}. A comparison that only the branch uses becomes part of it. */
public final class Conditions {
  private Conditions() {}

  /** Jumps if the condition is {@code expected}, and falls through otherwise. */
  public static void jump(Code code, Value condition, boolean expected, Label target) {
    Operation pending = code.pending(condition);
    if (pending instanceof CmpI || pending instanceof CmpF) {
      compare(code, pending, expected, target);
    } else if (pending instanceof IntBinary.AndI || pending instanceof IntBinary.OrI) {
      boolean decisive = pending instanceof IntBinary.OrI;
      Label past = code.out().newLabel();
      jump(code, pending.operand(0), decisive, decisive == expected ? target : past);
      jump(code, pending.operand(1), expected, target);
      code.out().labelBinding(past);
    } else {
      code.push(condition).out().branch(expected ? Opcode.IFNE : Opcode.IFEQ, target);
    }
  }

  /** Pushes the result of a comparison. */
  public static void push(Code code, Operation comparison) {
    CodeBuilder out = code.out();
    Label fails = out.newLabel();
    Label end = out.newLabel();
    compare(code, comparison, false, fails);
    out.iconst_1().goto_(end).labelBinding(fails).iconst_0().labelBinding(end);
  }

  /** Both choices are computed first, so that the JIT can use a conditional move. */
  public static void select(Code code, Select select) {
    Label otherwise = code.out().newLabel();
    Label end = code.out().newLabel();
    code.pin(select.trueValue());
    code.pin(select.falseValue());
    jump(code, select.condition(), false, otherwise);
    code.push(select.trueValue()).out().goto_(end).labelBinding(otherwise);
    code.push(select.falseValue()).out().labelBinding(end);
  }

  /** Jumps if an integer stands in a signed relation to zero. */
  static void compareWithZero(Code code, Value value, CmpIPredicate predicate, Label target) {
    Bits.push(code, value, true);
    Literals.pushZero(code, value.type());
    compareStacked(code, value.type(), predicate, target);
  }

  /** Jumps if an integer equals a constant. */
  public static void jumpIfEqual(Code code, Value value, IntegerAttr constant, Label target) {
    Literals.push(code.push(value), constant);
    compareStacked(code, value.type(), CmpIPredicate.EQ, target);
  }

  private static void compare(Code code, Operation comparison, boolean expected, Label target) {
    if (comparison instanceof CmpF floats) {
      compareFloats(code, floats, expected, target);
      return;
    }
    CmpIPredicate predicate = ((CmpI) comparison).predicate();
    for (Value operand : comparison.operands()) {
      // Sign extension keeps the unsigned order, so only an i1 needs care, and only if signed.
      if (predicate.isUnsigned()) {
        code.push(operand);
      } else {
        Bits.push(code, operand, true);
      }
    }
    compareStacked(
        code, comparison.operand(0).type(), expected ? predicate : predicate.negated(), target);
  }

  private static void compareStacked(Code code, Type type, CmpIPredicate predicate, Label target) {
    TypeKind kind = Representation.kindOf(type);
    ClassDesc held = Representation.of(type);
    boolean direct = kind == TypeKind.INT && !predicate.isUnsigned();
    if (kind == TypeKind.REFERENCE) {
      code.callVirtual(
          held, predicate.isUnsigned() ? "compareUnsigned" : "compareTo", CD_int, held);
    } else if (predicate.isUnsigned()) {
      code.callStatic(Bits.boxOf(kind), "compareUnsigned", CD_int, held, held);
    } else if (kind == TypeKind.LONG) {
      code.out().lcmp();
    }
    Opcode branch =
        switch (predicate) {
          case EQ -> direct ? Opcode.IF_ICMPEQ : Opcode.IFEQ;
          case NE -> direct ? Opcode.IF_ICMPNE : Opcode.IFNE;
          case SLT, ULT -> direct ? Opcode.IF_ICMPLT : Opcode.IFLT;
          case SLE, ULE -> direct ? Opcode.IF_ICMPLE : Opcode.IFLE;
          case SGT, UGT -> direct ? Opcode.IF_ICMPGT : Opcode.IFGT;
          case SGE, UGE -> direct ? Opcode.IF_ICMPGE : Opcode.IFGE;
        };
    code.out().branch(branch, target);
  }

  /** Jumps on the set of outcomes, among less, equal, greater and unordered, that are expected. */
  private static void compareFloats(Code code, CmpF comparison, boolean expected, Label target) {
    CmpFPredicate predicate = comparison.predicate();
    boolean less = predicate.test(0, 1) == expected;
    boolean equal = predicate.test(0, 0) == expected;
    boolean greater = predicate.test(1, 0) == expected;
    boolean unordered = predicate.holdsForNaN() == expected;
    if (less != greater || less == unordered) {
      compareFloats(code, comparison, unordered == greater);
      branchOnSign(code, less, equal, greater, target);
      return;
    }
    // No instruction groups the unordered outcome with the right others, so it is tested apart.
    code.pin(comparison.operands());
    Label past = code.out().newLabel();
    compareFloats(code, comparison, true);
    compareFloats(code, comparison, false);
    code.out().if_icmpne(unordered ? target : past);
    compareFloats(code, comparison, true);
    branchOnSign(code, less, equal, greater, target);
    code.out().labelBinding(past);
  }

  private static void compareFloats(Code code, CmpF comparison, boolean unorderedIsGreater) {
    Opcode opcode =
        comparison.lhs().type() == FloatType.F32
            ? (unorderedIsGreater ? Opcode.FCMPG : Opcode.FCMPL)
            : (unorderedIsGreater ? Opcode.DCMPG : Opcode.DCMPL);
    code.push(comparison.operands()).out().with(OperatorInstruction.of(opcode));
  }

  private static void branchOnSign(
      Code code, boolean less, boolean equal, boolean greater, Label target) {
    CodeBuilder out = code.out();
    if (less == equal && equal == greater) {
      out.pop().loadConstant(equal ? 1 : 0).ifne(target);
    } else if (less == greater) {
      out.branch(equal ? Opcode.IFEQ : Opcode.IFNE, target);
    } else if (less) {
      out.branch(equal ? Opcode.IFLE : Opcode.IFLT, target);
    } else {
      out.branch(equal ? Opcode.IFGE : Opcode.IFGT, target);
    }
  }
}
