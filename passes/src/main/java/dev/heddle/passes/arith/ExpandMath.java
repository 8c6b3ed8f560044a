package dev.heddle.passes.arith;

import dev.heddle.dialects.math.FloatUnary;
import dev.heddle.dialects.math.MathBinary;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.rewrite.WalkDriver;
import dev.heddle.ir.type.FloatType;
import dev.heddle.ir.type.Type;
import dev.heddle.ir.type.VectorType;
import dev.heddle.runtime.number.ErrorFunction;
import dev.heddle.runtime.number.Exponential;
import dev.heddle.runtime.number.Logarithm;
import dev.heddle.runtime.number.Power;
import dev.heddle.runtime.number.Term;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Replaces math functions on {@code f32} and {@code f64} with their formulas, which have no
 * branches and give the same bits in a fold, in scalar code and in every lane of a vector.
 */
public final class ExpandMath implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "expand-math",
          "Replaces exponentials, logarithms, powf, tanh, erf and erfc with branch-free"
              + " arithmetic.",
          ExpandMath::new);

  /** Whether this pass replaces the op. Scalars and vectors of one lane type fare alike. */
  public static boolean expands(Operation op) {
    if (!(op instanceof MathBinary.PowF
        || (op instanceof FloatUnary unary && formula(unary) != null))) {
      return false;
    }
    Type type = op.result(0).type();
    Type lane = type instanceof VectorType vector ? vector.elementType() : type;
    return lane == FloatType.F32 || lane == FloatType.F64;
  }

  @Override
  public boolean run(Operation root) {
    return WalkDriver.apply(
        root,
        (op, rewriter) -> expands(op) && rewriter.replace(op, expand(rewriter.before(op), op)));
  }

  private static Value expand(Builder builder, Operation op) {
    Term x = BuiltTerm.of(builder, op.operand(0));
    return BuiltTerm.floatOf(
        op instanceof FloatUnary unary && formula(unary) instanceof UnaryOperator<Term> formula
            ? formula.apply(x)
            : Power.pow(x, BuiltTerm.of(builder, op.operand(1))));
  }

  private static @Nullable UnaryOperator<Term> formula(FloatUnary op) {
    return switch (op) {
      case FloatUnary.Exp _ -> Exponential::exp;
      case FloatUnary.Exp2 _ -> Exponential::exp2;
      case FloatUnary.ExpM1 _ -> Exponential::expm1;
      case FloatUnary.Tanh _ -> Exponential::tanh;
      case FloatUnary.Log _ -> Logarithm::log;
      case FloatUnary.Log2 _ -> Logarithm::log2;
      case FloatUnary.Log10 _ -> Logarithm::log10;
      case FloatUnary.Log1p _ -> Logarithm::log1p;
      case FloatUnary.Erf _ -> ErrorFunction::erf;
      case FloatUnary.Erfc _ -> ErrorFunction::erfc;
      default -> null;
    };
  }
}
