package dev.heddle.dialects.affine;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.ir.Builder;
import dev.heddle.ir.OpResult;
import dev.heddle.ir.Value;
import dev.heddle.ir.affine.AffineExpr;
import dev.heddle.ir.affine.AffineMap;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The rewrites of {@code affine.linearize_index}. */
final class Linearizations {
  private Linearizations() {}

  static boolean dropLeadingZero(LinearizeIndex op, Rewriter rewriter) {
    List<Value> digits = op.multiIndex();
    return Arith.isConstant(digits.getFirst(), 0)
        && rewriter.replace(
            op,
            Affine.linearize(
                rewriter.before(op),
                digits.subList(1, digits.size()),
                op.innerBasis(),
                op.isDisjoint()));
  }

  /** A digit of radix one that is known to be zero neither adds to nor scales the others. */
  static boolean dropUnitDigits(LinearizeIndex op, Rewriter rewriter) {
    List<Value> digits = new ArrayList<>();
    List<MixedIndex> basis = new ArrayList<>();
    for (int i = 0; i < op.multiIndex().size(); i++) {
      Value digit = op.multiIndex().get(i);
      MixedIndex radix = op.radix(i);
      if (!MixedIndex.of(1).equals(radix) || !(op.isDisjoint() || Arith.isConstant(digit, 0))) {
        digits.add(digit);
        if (radix != null) {
          basis.add(radix);
        }
      }
    }
    return digits.size() < op.multiIndex().size()
        && rewriter.replace(
            op, Affine.linearize(rewriter.before(op), digits, basis, op.isDisjoint()));
  }

  /** Neighbouring digits that are split off only to be joined again can stay one digit. */
  static boolean keepDigitsTogether(LinearizeIndex op, Rewriter rewriter) {
    List<Value> digits = op.multiIndex();
    for (int start = 0; start < digits.size(); start++) {
      if (digits.get(start) instanceof OpResult first
          && first.definer() instanceof DelinearizeIndex split) {
        int length = runLength(op, start, split, first.index());
        if (length > 1) {
          Value whole = mergeDigits(split, first.index(), length, rewriter);
          Builder builder = rewriter.before(op);
          List<Value> fewer = new ArrayList<>(op.multiIndex());
          fewer.subList(start + 1, start + length).clear();
          fewer.set(start, whole);
          return rewriter.replace(
              op,
              Affine.linearize(
                  builder, fewer, mergedBasis(op, start, length, builder), op.isDisjoint()));
        }
      }
    }
    return false;
  }

  /** How many digits from {@code start} on are those of {@code split} from {@code from} on. */
  private static int runLength(LinearizeIndex op, int start, DelinearizeIndex split, int from) {
    boolean sameRange =
        Objects.equals(op.radix(start), split.radix(from))
            || (from == 0 && (start == 0 || (op.isDisjoint() && !split.hasOuterBound())));
    int length = 1;
    while (sameRange
        && start + length < op.multiIndex().size()
        && from + length < split.resultCount()
        && op.multiIndex().get(start + length) == split.result(from + length)
        && Objects.equals(op.radix(start + length), split.radix(from + length))) {
      length++;
    }
    return length;
  }

  /** Makes {@code split} produce a run of its digits as one, which it returns, and splits that. */
  private static Value mergeDigits(
      DelinearizeIndex split, int from, int length, Rewriter rewriter) {
    if (length == split.resultCount()) {
      return split.linearIndex();
    }
    Builder builder = rewriter.before(split);
    List<Value> digits =
        new ArrayList<>(
            Affine.delinearize(
                builder,
                split.linearIndex(),
                mergedBasis(split, from, length, builder),
                split.hasOuterBound()));
    Value whole = digits.remove(from);
    digits.addAll(
        from,
        Affine.delinearize(
            builder,
            whole,
            radices(split, split.basis(), from, length),
            split.radix(from) != null));
    rewriter.replace(split, digits);
    return whole;
  }

  /** The basis with one radix in the place of those of a run of digits. */
  private static List<MixedIndex> mergedBasis(BasisOp op, int from, int length, Builder builder) {
    List<MixedIndex> basis = new ArrayList<>(op.basis());
    List<MixedIndex> run = radices(op, basis, from, length);
    List<MixedIndex> merged = op.radix(from) == null ? List.of() : List.of(product(run, builder));
    run.clear();
    run.addAll(merged);
    return basis;
  }

  /** The part of an op's basis that belongs to a run of digits. */
  private static List<MixedIndex> radices(
      BasisOp op, List<MixedIndex> basis, int from, int length) {
    int shift = op.hasOuterBound() ? 0 : 1;
    return basis.subList(Math.max(from - shift, 0), from + length - shift);
  }

  private static MixedIndex product(List<MixedIndex> factors, Builder builder) {
    AffineExpr product = AffineExpr.constant(1);
    List<Value> dynamic = new ArrayList<>();
    for (MixedIndex factor : factors) {
      if (factor instanceof MixedIndex.Dynamic(Value value)) {
        product = product.times(AffineExpr.symbol(dynamic.size()));
        dynamic.add(value);
      } else {
        product = product.times(factor.extent());
      }
    }
    return MixedIndex.of(Affine.apply(builder, AffineMap.of(0, dynamic.size(), product), dynamic))
        .folded();
  }
}
