package dev.heddle.passes.vector;

import dev.heddle.dialects.vector.Vector;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.builtin.UnrealizedCast;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.type.IntegerType;
import dev.heddle.ir.type.VectorType;

/** Gives a meaning to the unrealized casts with which a program chooses how a vector prints. */
public final class LowerSignCasts implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "lower-sign-casts",
          "Turns unrealized casts that change only the signedness of a vector into vector.bitcast.",
          LowerSignCasts::new);

  @Override
  public boolean run(Operation root) {
    boolean changed = false;
    for (UnrealizedCast cast : root.collect(UnrealizedCast.class)) {
      if (changesOnlySign(cast)) {
        cast.replaceWith(
            Vector.bitcast(Builder.before(cast), cast.result(0).type(), cast.operand(0)));
        changed = true;
      }
    }
    return changed;
  }

  private static boolean changesOnlySign(UnrealizedCast cast) {
    return cast.operandCount() == 1
        && cast.resultCount() == 1
        && cast.operand(0).type() instanceof VectorType from
        && from.elementType() instanceof IntegerType before
        && cast.result(0).type().elementOrSelf() instanceof IntegerType after
        && before.width() == after.width()
        && cast.result(0).type() == from.withElementType(after);
  }
}
