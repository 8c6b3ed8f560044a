package dev.heddle.dialects.vector;

import dev.heddle.ir.Operation;
import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Attr;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.trait.Pure;
import dev.heddle.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reorders the dimensions of a vector. */
@Op(
    name = "transpose",
    format = "$source `,` $permutation attr-dict `:` type($source) `to` type($result)")
public abstract class VectorTranspose extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value source();

  /** Returns, for each dimension of the result, the dimension of the source that it is. */
  @Attr
  public abstract long[] permutation();

  @Result(VectorType.class)
  public abstract Value result();

  public static VectorType resultType(VectorType source, long[] permutation) {
    List<Axis> axes = Axis.of(source);
    List<Axis> permuted = new ArrayList<>();
    for (long dimension : permutation) {
      permuted.add(axes.get((int) dimension));
    }
    return Axis.vector(permuted, source.elementType());
  }

  @Override
  protected void verify() {
    Elements.requireSame(this, source(), result());
    VectorType source = source().type(VectorType.class);
    long[] sorted = permutation();
    Arrays.sort(sorted);
    boolean complete = sorted.length == source.rank();
    for (int i = 0; i < sorted.length; i++) {
      complete &= sorted[i] == i;
    }
    require(complete, "needs a permutation that names each dimension once");
    VectorType expected = resultType(source, permutation());
    if (!expected.hasSameShape(result().type(VectorType.class))) {
      Elements.requireType(this, "result", result(), expected);
    }
  }
}
