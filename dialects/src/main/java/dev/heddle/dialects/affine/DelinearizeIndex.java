package dev.heddle.dialects.affine;

import dev.heddle.ir.Value;
import dev.heddle.ir.decl.Op;
import dev.heddle.ir.decl.Operand;
import dev.heddle.ir.decl.Result;
import dev.heddle.ir.type.IndexType;
import dev.heddle.ir.type.ShapedType;
import java.util.List;

/** Splits an index into its digits in a mixed radix. */
@Op(
    name = "delinearize_index",
    format =
        "$linearIndex `into` custom<ParenIndexList>($dynamicBasis, $staticBasis) attr-dict `:`"
            + " type($multiIndex)")
public abstract class DelinearizeIndex extends BasisOp {
  @Operand(IndexType.class)
  @Override
  public abstract Value linearIndex();

  @Result(IndexType.class)
  @Override
  public abstract List<Value> multiIndex();

  @Override
  protected void verify() {
    super.verify();
    for (long radix : staticBasis()) {
      require(radix > 0 || radix == ShapedType.DYNAMIC, "needs a positive basis");
    }
  }
}
