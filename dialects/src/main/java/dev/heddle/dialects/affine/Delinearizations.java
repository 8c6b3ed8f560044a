package dev.heddle.dialects.affine;

import dev.heddle.dialects.arith.Arith;
import dev.heddle.dialects.indices.MixedIndex;
import dev.heddle.dialects.indices.MixedIndices;
import dev.heddle.ir.Builder;
import dev.heddle.ir.Value;
import dev.heddle.ir.rewrite.Rewriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The rewrites of {@code affine.delinearize_index}. */
final class Delinearizations {
  private Delinearizations() {}

  /** A digit of radix one is zero. */
  static boolean dropUnitDigits(DelinearizeIndex op, Rewriter rewriter) {
    if (!op.basis().contains(MixedIndex.of(1))) {
      return false;
    }
    List<MixedIndex> basis = new ArrayList<>(op.basis());
    basis.removeIf(MixedIndex.of(1)::equals);
    Builder builder = rewriter.before(op);
    Value zero = Arith.index(builder, 0);
    Iterator<Value> kept =
        Affine.delinearize(builder, op.linearIndex(), basis, op.hasOuterBound()).iterator();
    List<Value> digits = new ArrayList<>();
    for (int i = 0; i < op.resultCount(); i++) {
      digits.add(MixedIndex.of(1).equals(op.radix(i)) ? zero : kept.next());
    }
    return rewriter.replace(op, digits);
  }

  /**
   * Low digits that were just joined with the same radices, without carries, come out unchanged.
   */
  static boolean cancelLowDigits(DelinearizeIndex op, Rewriter rewriter) {
    if (!(op.linearIndex().definer() instanceof LinearizeIndex joined) || !joined.isDisjoint()) {
      return false;
    }
    List<MixedIndex> own = op.basis().reversed();
    List<MixedIndex> theirs = joined.basis().reversed();
    int shared = 0;
    while (shared < own.size()
        && shared < theirs.size()
        && own.get(shared).equals(theirs.get(shared))) {
      shared++;
    }
    if (shared == 0) {
      return false;
    }
    List<Value> digits =
        new ArrayList<>(highDigits(op, shared, joined, shared, rewriter.before(op)));
    digits.addAll(
        joined
            .multiIndex()
            .subList(joined.multiIndex().size() - shared, joined.multiIndex().size()));
    return rewriter.replace(op, digits);
  }

  /** Low digits that together span the last one that was joined come from that one alone. */
  static boolean splitLastDigit(DelinearizeIndex op, Rewriter rewriter) {
    if (!(op.linearIndex().definer() instanceof LinearizeIndex joined)
        || !joined.isDisjoint()
        || joined.basis().isEmpty()) {
      return false;
    }
    long span = joined.basis().getLast().extent();
    MixedIndices basis = op.basis();
    int first = basis.size();
    while (span > 1
        && first > 0
        && basis.get(first - 1) instanceof MixedIndex.Static(long radix)
        && span % radix == 0) {
      span /= radix;
      first--;
    }
    if (span != 1 || basis.size() - first < 2) {
      return false;
    }
    Builder builder = rewriter.before(op);
    List<Value> digits = new ArrayList<>(highDigits(op, basis.size() - first, joined, 1, builder));
    digits.addAll(
        Affine.delinearize(
            builder, joined.multiIndex().getLast(), basis.subList(first, basis.size()), true));
    return rewriter.replace(op, digits);
  }

  /** Joins and splits again, leaving out some low digits of each op. */
  private static List<Value> highDigits(
      DelinearizeIndex op,
      int ownDropped,
      LinearizeIndex joined,
      int theirsDropped,
      Builder builder) {
    Value linear =
        Affine.linearize(
            builder,
            withoutLast(joined.multiIndex(), theirsDropped),
            withoutLast(joined.basis(), theirsDropped),
            true);
    return Affine.delinearize(
        builder, linear, withoutLast(op.basis(), ownDropped), op.hasOuterBound());
  }

  private static <T> List<T> withoutLast(List<T> list, int count) {
    return list.subList(0, list.size() - count);
  }
}
