package dev.heddle.passes.affine;

import dev.heddle.dialects.affine.BasisOp;
import dev.heddle.dialects.affine.DelinearizeIndex;
import dev.heddle.dialects.affine.LinearizeIndex;
import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.arith.CmpIPredicate;
import dev.heddle.dialects.arith.Overflow;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.pass.Pass;
import dev.heddle.ir.pass.PassDefinition;
import dev.heddle.ir.rewrite.GreedyDriver;
import dev.heddle.ir.rewrite.GreedyOptions;
import dev.heddle.ir.trait.LoopLike;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;

/** Replaces {@code affine.linearize_index} and {@code affine.delinearize_index} by arithmetic. */
public final class ExpandIndexOps implements Pass {
  public static final PassDefinition DEFINITION =
      PassDefinition.of(
          "affine-expand-index-ops",
          "Replaces affine.linearize_index and affine.delinearize_index by arithmetic.",
          ExpandIndexOps::new);

  private static final Overflow NO_WRAP = Overflow.of(Overflow.NSW | Overflow.NUW);

  @Override
  public boolean run(Operation root) {
    return GreedyDriver.apply(
            root,
            (op, rewriter) ->
                op instanceof BasisOp conversion
                    && rewriter.replace(op, expand(rewriter.before(op), conversion)),
            GreedyOptions.BOTTOM_UP)
        .changed();
  }

  /** Builds the results of an op that does not fold. */
  static List<Value> expand(Builder builder, BasisOp op) {
    if (op.resultCount() == 0) {
      return List.of();
    }
    return op instanceof DelinearizeIndex split
        ? delinearize(builder, split)
        : List.of(linearize(builder, (LinearizeIndex) op));
  }

  private static List<Value> delinearize(Builder builder, DelinearizeIndex op) {
    Value linear = op.linearIndex();
    List<Value> weights = weights(builder.folding(), op, NO_WRAP);

    Value zero = Arith.index(builder, 0);
    List<Value> digits = new ArrayList<>();
    digits.add(Arith.floordivsi(builder, linear, weights.getFirst()));
    for (int i = 0; i < weights.size(); i++) {
      Value remainder = Arith.remsi(builder, linear, weights.get(i));
      Value negative = Arith.cmpi(builder, CmpIPredicate.SLT, remainder, zero);
      Value wrapped = Arith.addi(builder, remainder, weights.get(i), Expansion.NO_SIGNED_WRAP);
      Value rest = Arith.select(builder, negative, wrapped, remainder);
      digits.add(i + 1 < weights.size() ? Arith.divsi(builder, rest, weights.get(i + 1)) : rest);
    }
    return digits;
  }

  /** The terms that vary in the fewest loops are summed first, so that their sum can be hoisted. */
  private static Value linearize(Builder builder, LinearizeIndex op) {
    List<Value> digits = op.multiIndex();
    List<Value> weights =
        weights(builder.folding(), op, op.isDisjoint() ? NO_WRAP : Expansion.NO_SIGNED_WRAP);
    TreeMap<Integer, List<Value>> termsByFreedom = new TreeMap<>();
    for (int i = 0; i < digits.size(); i++) {
      Value digit = digits.get(i);
      termsByFreedom
          .computeIfAbsent(invariantLoops(op, digit), _ -> new ArrayList<>())
          .add(
              i < weights.size()
                  ? Arith.muli(builder, digit, weights.get(i), Expansion.NO_SIGNED_WRAP)
                  : digit);
    }
    Value sum = null;
    for (List<Value> terms : termsByFreedom.reversed().values()) {
      for (Value term : terms) {
        sum = sum == null ? term : Arith.addi(builder, sum, term, Expansion.NO_SIGNED_WRAP);
      }
    }
    return Objects.requireNonNull(sum);
  }

  /** The number of loops around {@code user} that do not hold the definition of {@code value}. */
  private static int invariantLoops(Operation user, Value value) {
    int count = 0;
    for (LoopLike loop = user.enclosing(LoopLike.class);
        loop != null && !value.isDefinedInside(loop.op());
        loop = loop.op().enclosing(LoopLike.class)) {
      count++;
    }
    return count;
  }

  /** What each digit but the last is worth: the product of the radices after it. */
  private static List<Value> weights(Builder builder, BasisOp op, Overflow promise) {
    List<Value> weights = new ArrayList<>();
    long literal = 1;
    Value dynamic = null;
    for (MixedIndex radix : op.innerBasis().reversed()) {
      if (radix instanceof MixedIndex.Dynamic(Value value)) {
        dynamic = dynamic == null ? value : Arith.muli(builder, dynamic, value, promise);
      } else {
        literal *= radix.extent();
      }
      if (dynamic != null && literal == 1) {
        weights.add(dynamic);
      } else {
        Value constant = Arith.index(builder, literal);
        weights.add(dynamic == null ? constant : Arith.muli(builder, dynamic, constant, promise));
      }
    }
    return weights.reversed();
  }
}
