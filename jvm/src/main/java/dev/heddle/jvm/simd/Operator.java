package dev.heddle.jvm.simd;

import dev.heddle.dialects.arith.FloatBinary;
import dev.heddle.dialects.arith.IntBinary;
import dev.heddle.dialects.arith.NegF;
import dev.heddle.dialects.math.FloatUnary;
import dev.heddle.dialects.math.Fma;
import dev.heddle.dialects.math.IntUnary;
import dev.heddle.dialects.vector.VectorFma;
import dev.heddle.ir.Operation;
import dev.heddle.jvm.code.Classes;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import org.jspecify.annotations.Nullable;

/** The constants of {@code VectorOperators} for lanewise ops, each under its own name. */
enum Operator {
  NEG("Unary"),
  ABS("Unary"),
  SQRT("Unary"),
  BIT_COUNT("Unary"),
  LEADING_ZEROS_COUNT("Unary"),
  TRAILING_ZEROS_COUNT("Unary"),
  ADD("Associative"),
  MUL("Associative"),
  MIN("Associative"),
  MAX("Associative"),
  UMIN("Associative"),
  UMAX("Associative"),
  AND("Associative"),
  OR("Associative"),
  XOR("Associative"),
  SUB("Binary"),
  DIV("Binary"),
  LSHL("Binary"),
  ASHR("Binary"),
  LSHR("Binary"),
  FMA("Ternary");

  private static final ClassDesc OPERATORS = Classes.vectorApi("VectorOperators");

  private final String kind;

  Operator(String kind) {
    this.kind = kind;
  }

  static @Nullable Operator of(Operation op) {
    return switch (op) {
      case IntBinary.AddI _, FloatBinary.AddF _ -> ADD;
      case IntBinary.SubI _, FloatBinary.SubF _ -> SUB;
      case IntBinary.MulI _, FloatBinary.MulF _ -> MUL;
      case FloatBinary.DivF _ -> DIV;
      case Fma _, VectorFma _ -> FMA;
      case IntBinary.MinSI _, FloatBinary.MinimumF _ -> MIN;
      case IntBinary.MaxSI _, FloatBinary.MaximumF _ -> MAX;
      case IntBinary.MinUI _ -> UMIN;
      case IntBinary.MaxUI _ -> UMAX;
      case IntBinary.AndI _ -> AND;
      case IntBinary.OrI _ -> OR;
      case IntBinary.XOrI _ -> XOR;
      case IntBinary.ShLI _ -> LSHL;
      case IntBinary.ShRSI _ -> ASHR;
      case IntBinary.ShRUI _ -> LSHR;
      case NegF _ -> NEG;
      case IntUnary.AbsI _, FloatUnary.AbsF _ -> ABS;
      case FloatUnary.Sqrt _ -> SQRT;
      case IntUnary.CtPop _ -> BIT_COUNT;
      case IntUnary.Ctlz _ -> LEADING_ZEROS_COUNT;
      case IntUnary.Cttz _ -> TRAILING_ZEROS_COUNT;
      default -> null;
    };
  }

  boolean isShift() {
    return this == LSHL || this == ASHR || this == LSHR;
  }

  /** Pushes the constant, and returns the type as which {@code lanewise} takes it. */
  ClassDesc push(CodeBuilder out) {
    ClassDesc type = push(out, kind, name());
    return kind.equals(ADD.kind) ? OPERATORS.nested(SUB.kind) : type;
  }

  /** Pushes any constant of {@code VectorOperators}, and returns its type. */
  static ClassDesc push(CodeBuilder out, String kind, String name) {
    ClassDesc type = OPERATORS.nested(kind);
    out.getstatic(OPERATORS, name, type);
    return type;
  }
}
