package dev.heddle.dialects.indices;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.type.ShapedType;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A list of {@link MixedIndex}es as an op stores it: an array of literals, in which {@link
 * ShapedType#DYNAMIC} stands for the next of a group of operands.
 */
public final class MixedIndices extends AbstractList<MixedIndex> {
  private final List<MixedIndex> indices;

  private MixedIndices(List<MixedIndex> indices) {
    this.indices = indices;
  }

  public static MixedIndices of(List<MixedIndex> indices) {
    return new MixedIndices(List.copyOf(indices));
  }

  /** Joins the two stored halves, which must pass {@link #verify}. */
  public static MixedIndices of(long[] statics, List<Value> dynamics) {
    List<MixedIndex> indices = new ArrayList<>(statics.length);
    int next = 0;
    for (long literal : statics) {
      indices.add(
          literal == ShapedType.DYNAMIC
              ? MixedIndex.of(dynamics.get(next++))
              : MixedIndex.of(literal));
    }
    return new MixedIndices(indices);
  }

  public static MixedIndices ofLiterals(long... literals) {
    return of(literals, List.of());
  }

  public static MixedIndices ofValues(List<Value> values) {
    long[] statics = new long[values.size()];
    Arrays.fill(statics, ShapedType.DYNAMIC);
    return of(statics, values);
  }

  /** Checks that there is one operand for each gap among the literals; {@code what} is a plural. */
  public static void verify(Operation op, String what, long[] statics, List<Value> dynamics) {
    int gaps = 0;
    for (long literal : statics) {
      gaps += literal == ShapedType.DYNAMIC ? 1 : 0;
    }
    if (gaps != dynamics.size()) {
      throw op.error(
          "has " + gaps + " dynamic " + what + ", but " + dynamics.size() + " operands for them");
    }
  }

  @Override
  public MixedIndex get(int index) {
    return indices.get(index);
  }

  @Override
  public int size() {
    return indices.size();
  }

  /** The literals, with {@link ShapedType#DYNAMIC} in the place of each operand. */
  public long[] statics() {
    long[] statics = new long[indices.size()];
    for (int i = 0; i < statics.length; i++) {
      statics[i] = indices.get(i).extent();
    }
    return statics;
  }

  public List<Value> dynamics() {
    List<Value> dynamics = new ArrayList<>();
    for (MixedIndex index : indices) {
      if (index instanceof MixedIndex.Dynamic(Value value)) {
        dynamics.add(value);
      }
    }
    return dynamics;
  }

  /** This list with literals in the place of its constant operands. */
  public MixedIndices folded() {
    return foldedFrom(Long.MIN_VALUE);
  }

  /** Is {@link #folded}, except that a constant below {@code minimum} stays an operand. */
  public MixedIndices foldedFrom(long minimum) {
    List<MixedIndex> folded = new ArrayList<>(indices.size());
    for (MixedIndex index : indices) {
      MixedIndex known = index.folded();
      folded.add(known.extent() >= minimum ? known : index);
    }
    return new MixedIndices(folded);
  }

  /** This list with each of {@code extents} that is not dynamic in the place of its own index. */
  public MixedIndices overriddenBy(long... extents) {
    List<MixedIndex> known = new ArrayList<>(indices.size());
    for (int i = 0; i < extents.length; i++) {
      known.add(extents[i] == ShapedType.DYNAMIC ? indices.get(i) : MixedIndex.of(extents[i]));
    }
    return new MixedIndices(known);
  }
}
